// Many feeds have no observer. They listen for `scroll`, and hold the place against the page's height. To scroll for them would also
// bring up what pages show to someone who has read on, such as a dialog. So they are sent one event with no movement, and watched.
import { mainListIn } from "../../../base/main-list.ts";
import type { Document } from "../../dom/document.ts";
import type { Element } from "../../dom/element.ts";
import { fireEvent } from "../../dom/events/dispatch.ts";
import { perDocument } from "../../dom/tree-watcher.ts";
import { findAncestor } from "../../dom/tree.ts";
import { viewportOf } from "../../layout/queries.ts";
import { withoutFragment } from "../../url/href.ts";
import { clientSizeOf, scrollPositionOf, scrollSizeOf } from "../geometry/scrolling.ts";
import { computedValue } from "../rendering.ts";
import { framesOf } from "./frames.ts";

const isListeningPane = (element: Element): boolean =>
  element.hasListener("scroll") && element.localName !== "body" && /auto|scroll/.test(computedValue(element, "overflow-y"));

export const isWindowHeard = (document: Document): boolean =>
  document.hasListener("scroll") || Boolean(document.defaultView?.hasListener("scroll"));

class ScrollFeed {
  /** Whether anything has ever listened for `scroll`. */
  isHeard = false;
  private readonly document: Document;
  private triedAt: string | null = null;
  /** The list, while its page is being watched. */
  private watched: Element | null = null;
  /** What scrolls the list, unless the window does. */
  private pane: Element | null = null;
  private isMeasured = false;
  /** The page has scrolled the pane to its end, as a chat does. */
  private beganAtEnd = false;

  constructor(document: Document) {
    this.document = document;
  }

  /** Whether the page has shown that it looks for its end, and that has not been scrolled to. */
  get mayLoadMore(): boolean {
    return this.isMeasured && !this.isAtEnd;
  }

  get mayLoadEarlier(): boolean {
    return this.beganAtEnd && scrollPositionOf(this.pane!).y > 0;
  }

  private get isAtEnd(): boolean {
    const { document, pane } = this;
    const { height } = pane ? clientSizeOf(pane) : viewportOf(document);
    return scrollPositionOf(pane ?? document).y + height >= scrollSizeOf(pane ?? document).height - 1;
  }

  /** `settle` lets the page run. It is tried once for each address: later on, a menu may be open that any scrolling closes. */
  async tryOut(settle: () => Promise<unknown>): Promise<void> {
    const { document } = this;
    if (this.triedAt === withoutFragment(document.URL)) return;
    this.triedAt = withoutFragment(document.URL);
    this.isMeasured = this.beganAtEnd = false;
    const list = this.isHeard && document.bodyElement && mainListIn<Element>(document.bodyElement);
    if (!list) return;
    const pane = (this.pane = isListeningPane(list) ? list : findAncestor(list, isListeningPane));
    if (!pane && !isWindowHeard(document)) return;
    this.watched = list;
    this.beganAtEnd = pane !== null && scrollPositionOf(pane).y > 0 && this.isAtEnd;
    framesOf(document).once(() => fireEvent(pane ?? document, "scroll", { bubbles: !pane }));
    await settle().finally(() => (this.watched = null));
  }

  /** A script has asked how high an element is, or where. */
  measured(element: Element): void {
    if (this.watched) this.isMeasured ||= element.contains(this.watched);
    this.placed(element);
  }

  /** The root and the pane give the size of the view, which tells nothing of the list. */
  measuredInside(element: Element): void {
    if (this.watched && element !== this.pane && element !== this.document.documentElement) this.measured(element);
  }

  /** A script has asked only where an element begins. */
  placed(element: Element): void {
    const list = this.watched;
    if (list) this.isMeasured ||= element === list.lastElementChild || element === list.nextElementSibling;
  }
}

export const scrollFeedOf = perDocument((document) => new ScrollFeed(document));
