import type { Traversable } from "../navigation/traversable.ts";
import { watchMotionFor } from "../../css/animations/css-motion.ts";
import { scrollFeedOf } from "../../css/observers/scroll-feeds.ts";
import type { CustomElementDefinition } from "../../dom/custom-elements/definition.ts";
import type { Document } from "../../dom/document.ts";
import type { EventTarget } from "../../dom/events/event-target.ts";
import { isHttp } from "../../url/href.ts";
import type { Navigation } from "../navigation-api/navigation.ts";
import type { Arrival } from "../navigation/session-history.ts";
import type { Navigable } from "../navigation/navigable.ts";
import { chooseNavigable, type LinkNavigation } from "../navigation/targets.ts";
import type { Origin } from "../origin.ts";
import { GlobalScope } from "../scripting/global-scope.ts";
import { LoadState } from "./load-state.ts";

// Other standards add members to Window in:
// - audio/speech-synthesis.ts
// - css/cssom/style-members.ts
// - css/geometry/viewport.ts
// - html/navigation-api/navigation.ts
// - html/window/window-members.ts
// - selection/selection.ts
// - storage/cookie-store.ts
// - storage/storage.ts

// https://html.spec.whatwg.org/multipage/nav-history-apis.html#the-window-object
export class Window extends GlobalScope {
  readonly navigable: Navigable;
  /** The navigable sets it. A frame's first window passes from its blank document to the real one. */
  document!: Document;
  loadState = new LoadState(this);
  readonly elementDefinitions = new Map<string, CustomElementDefinition>();
  /** The frames in this window's document, shadow trees included, in the order in which they were connected. */
  readonly childNavigables = new Set<Navigable>();
  /** The tokens of each sandbox that the document's own response puts it in. */
  sandboxes: readonly (readonly string[])[] = [];
  /** Set while the window has a realm, which shows frames and named elements as properties. */
  onFramesChanged: (() => void) | null = null;

  /** Null until a script asks for `navigation`. */
  navigationApi: Navigation | null = null;
  /** Whether the user has pressed a key or a button in it. */
  hasBeenUsed = false;
  /** How the window came by its document. */
  arrival: Arrival | null = null;

  constructor(navigable: Navigable, origin: Origin) {
    super(navigable.traversable, origin);
    this.navigable = navigable;
  }

  /** Whether it has been used, and the user's action is still under way. */
  get isBeingUsed(): boolean {
    return this.hasBeenUsed && this.page.hasUserActivation;
  }

  get ownUrl(): string {
    return this.document.URL;
  }

  get traversable(): Traversable {
    return this.navigable.traversable;
  }

  get baseUrl(): string {
    return this.document.baseUrl;
  }

  get scriptingEnabled(): boolean {
    return this.traversable.scripting && this.navigable.allows("scripts");
  }

  override listenerAdded(target: EventTarget, type: string): void {
    watchMotionFor(this.document, target, type);
    if (type === "scroll") scrollFeedOf(this.document).isHeard = true;
  }

  override delayLoadEvent(): () => void {
    return this.loadState.delayLoad();
  }

  /** Keeps the parser's scripts back until a style sheet has come, since they may measure the page. */
  blockScriptsUntil(promise: Promise<unknown>): void {
    this.loadState.blockScriptsUntil(promise);
  }

  /** Follows a link or submits a form. */
  navigateTo({ target = "", keepsOpener, ...navigation }: LinkNavigation): void {
    if (!this.isActive) return;
    // A file needs no window, so a script may offer one at any time.
    const isFile = navigation.download !== undefined && !(isHttp(navigation.url) && this.page.hasUserActivation);
    chooseNavigable(this.navigable, isFile ? "" : target, { url: navigation.url, keepsOpener })?.navigate({ ...navigation, source: this });
  }

  override endScope(): void {
    for (const child of this.childNavigables) child.destroy();
    super.endScope();
  }
}
