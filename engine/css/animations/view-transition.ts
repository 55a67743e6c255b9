import { Document } from "../../dom/document.ts";
import { GuestError, GuestValue } from "../../webidl/guest-value.ts";
import { PagePromise } from "../../webidl/page-promise.ts";
import { PlatformObject } from "../../webidl/platform-object.ts";

export class ViewTransitionTypeSet extends PlatformObject {
  readonly backing = new Set<string>();
}

/** https://drafts.csswg.org/css-view-transitions/#viewtransition. It is over as soon as the page has made its change. */
export class ViewTransition extends PlatformObject {
  readonly updateCallbackDone = new PagePromise();
  readonly ready = this.updateCallbackDone;
  readonly finished = this.updateCallbackDone;
  readonly types = new ViewTransitionTypeSet();

  skipTransition(): void {}
}

export class ViewTransitionPartial extends Document {
  startViewTransition(given?: GuestValue | { update?: GuestValue | null; types?: string[] | null }): ViewTransition {
    const transition = new ViewTransition();
    if (!(given instanceof GuestValue)) for (const type of given?.types ?? []) transition.types.backing.add(type);
    const update = given instanceof GuestValue ? given : given?.update;
    this.scope?.queueTask(() => {
      try {
        // A promise that is resolved with the callback's own follows it.
        transition.updateCallbackDone.resolve(update?.call(undefined) as void);
      } catch (error) {
        if (!(error instanceof GuestError)) throw error;
        transition.updateCallbackDone.reject(error.value);
      }
    });
    return transition;
  }
}
