// Many feeds have no observer. They listen for `scroll`, and hold the place against the page's height. To scroll for them would also
// bring up what pages show to someone who has read on, such as a dialog. So they are sent one event with no movement, and watched.
import type { Document } from "../../dom/document.ts";
import type { Element } from "../../dom/element.ts";
import { fireEvent } from "../../dom/events/dispatch.ts";
import { isElement } from "../../dom/node-types.ts";
import type { Node } from "../../dom/node.ts";
import { perDocument } from "../../dom/tree-watcher.ts";
import { childElements, following, followingSubtree } from "../../dom/tree.ts";
import { viewportOf } from "../../layout/queries.ts";
import { withoutFragment } from "../../url/href.ts";
import { scrollPositionOf, scrollSizeOf } from "../geometry/scrolling.ts";
import { framesOf } from "./frames.ts";

const LEAST_ITEMS = 5;
/** Of the page's elements, less its furniture. */
const LEAST_LIST_SHARE = 0.4;
const NOT_OF_A_FEED = new Set(["nav", "header", "footer", "aside", "select", "svg", "script", "template"]);

class ScrollFeed {
  private readonly document: Document;
  private triedAt: string | null = null;
  /** The list, while its page is being watched. */
  private watched: Element | null = null;
  private isMeasured = false;

  constructor(document: Document) {
    this.document = document;
  }

  /** Whether the page has shown that it looks for its end, and that has not been scrolled to. */
  get mayLoadMore(): boolean {
    const { document } = this;
    return this.isMeasured && scrollPositionOf(document).y + viewportOf(document).height < scrollSizeOf(document).height - 1;
  }

  /** `settle` lets the page run. It is tried once for each address: later on, a menu may be open that any scrolling closes. */
  async tryOut(settle: () => Promise<unknown>): Promise<void> {
    const { document } = this;
    if (this.triedAt === withoutFragment(document.URL)) return;
    this.triedAt = withoutFragment(document.URL);
    this.isMeasured = false;
    const listens = document.hasListener("scroll") || document.defaultView?.hasListener("scroll");
    if (!listens || !(this.watched = document.bodyElement && mainListIn(document.bodyElement))) return;
    framesOf(document).once(() => fireEvent(document, "scroll", { bubbles: true }));
    await settle().finally(() => (this.watched = null));
  }

  /** A script has asked how high an element is, or where. */
  measured(element: Element): void {
    const list = this.watched;
    if (list) this.isMeasured ||= element.contains(list) || element === list.lastElementChild || element === list.nextElementSibling;
  }
}

export const scrollFeedOf = perDocument((document) => new ScrollFeed(document));

/** The innermost element whose children, all of one kind, are much of the page. */
function mainListIn(body: Element): Element | null {
  const elements: Element[] = [];
  for (let node: Node | null = body; node;) {
    const isLeftOut: boolean = isElement(node) && NOT_OF_A_FEED.has(node.localName);
    if (isElement(node) && !isLeftOut) elements.push(node);
    node = isLeftOut ? followingSubtree(node, body) : following(node, body);
  }
  const sizes = new Map<Node | null, number>();
  const holdsMuch = (element: Element): boolean => {
    const size = (sizes.get(element) ?? 0) + 1;
    sizes.set(element.parentNode, (sizes.get(element.parentNode) ?? 0) + size);
    return size >= elements.length * LEAST_LIST_SHARE;
  };
  return elements.findLast((element) => holdsMuch(element) && hasItems(element)) ?? null;
}

function hasItems(list: Element): boolean {
  const kinds = [...childElements(list)].map(({ localName, classNames }) => `${localName}.${classNames[0] ?? ""}`);
  const usual = kinds[kinds.length >> 1];
  return usual !== "p." && kinds.filter((kind) => kind === usual).length >= Math.max(LEAST_ITEMS, kinds.length * 0.7);
}
