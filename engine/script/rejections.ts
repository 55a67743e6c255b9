// https://html.spec.whatwg.org/multipage/webappapis.html#unhandled-promise-rejections
import { dispatch } from "../dom/events/dispatch.ts";
import { PromiseRejectionEvent } from "../html/events/promise-rejection-event.ts";
import type { GlobalScope } from "../html/scripting/global-scope.ts";
import { describeError, recordFailure } from "../html/scripting/report-exception.ts";
import type { GuestValue } from "../webidl/guest-value.ts";
import type { Slot } from "./quickjs/heap.ts";
import type { Realm } from "./realm.ts";

interface Rejection {
  scope: GlobalScope;
  promise: GuestValue;
  reason: unknown;
}

/** How many reported rejections are remembered, in case a handler comes late. */
const REMEMBERED = 100;

export class Rejections {
  // By the promise's address, which the handle in each entry keeps its own.
  private readonly unhandled = new Map<number, Rejection>();
  private readonly reported = new Map<number, Rejection>();
  private fresh: number[] = [];

  track({ sandbox, scope }: Realm, promise: Slot, reason: Slot, isHandled: boolean): void {
    const address = sandbox.heap.payload(promise);
    if (!isHandled) {
      this.unhandled.set(address, { scope, promise: sandbox.hold(promise), reason: sandbox.toHost(reason) });
      this.fresh.push(address);
      return;
    }
    const late = this.reported.get(address);
    this.unhandled.delete(address);
    if (this.reported.delete(address))
      late!.scope.queueTask(() => dispatch(late!.scope, new PromiseRejectionEvent("rejectionhandled", late!)));
  }

  /** Call at the end of a microtask checkpoint. */
  notify(): void {
    if (this.fresh.length === 0) return;
    for (const address of this.fresh.splice(0)) this.unhandled.get(address)?.scope.queueTask(() => this.report(address));
  }

  private report(address: number): void {
    const rejection = this.unhandled.get(address);
    if (!rejection) return;
    const { scope, promise, reason } = rejection;
    if (dispatch(scope, new PromiseRejectionEvent("unhandledrejection", { cancelable: true, promise, reason }))) {
      const { message, stack } = describeError(reason);
      recordFailure(scope, message, stack);
    }
    if (this.unhandled.delete(address)) this.reported.set(address, rejection);
    if (this.reported.size > REMEMBERED) this.reported.delete(this.reported.keys().next().value!);
  }
}
