// Many pages keep their content clear or invisible, in its place, until a script fades it in. Without scripts that never happens.
import type { PageDocument, PageNode } from "../page/page-node.ts";
import { isNode } from "../page/tree.ts";

const MIN_TEXT_LENGTH = 1000;
/** Of all the page's text, which may be mostly that of closed menus. */
const MIN_SHARE = 1 / 3;

export class Curtains {
  /** Whether any text was read from behind one. */
  wasLifted = false;
  private readonly document: PageDocument;
  private wrappers: Set<PageNode> | undefined;

  /** `document` is the page's own. A frame is no excuse. */
  constructor(document: PageDocument) {
    this.document = document;
  }

  /** Whether a box that cannot be seen is the page itself: it holds the heading or `main`, and much of the text, and scripts are off. */
  lifts(node: PageNode): boolean {
    const isWrapper = !this.document.runsScripts && (this.wrappers ??= wrappersOf(this.document)).has(node);
    this.wasLifted ||= isWrapper;
    return isWrapper;
  }
}

function wrappersOf(document: PageDocument): Set<PageNode> {
  const cores = document.elementsNamed("script").length > 0 ? ["h1", "main"].flatMap((name) => document.elementsNamed(name)[0] ?? []) : [];
  return new Set(cores.flatMap(wrappersAbove));
}

function wrappersAbove(core: PageNode): PageNode[] {
  const lengths = new Map<PageNode, number>();
  let length = 0;
  for (let [inner, node]: (PageNode | null)[] = [null, core]; node; [inner, node] = [node, node.parent]) {
    lengths.set(node, (length += textLengthOf(node, inner)));
  }
  return [...lengths].flatMap(([node, own]) => (own >= Math.max(MIN_TEXT_LENGTH, length * MIN_SHARE) ? [node] : []));
}

function textLengthOf(root: PageNode, skipped: PageNode | null): number {
  let length = 0;
  for (let pending = [root], node; (node = pending.pop());) {
    for (const child of node.children()) {
      if (!isNode(child)) length += child.trim().length;
      else if (child !== skipped && !/^(head|script|style|noscript)$/.test(child.name)) pending.push(child);
    }
  }
  return length;
}
