// What a script may show only once it has been scrolled to: words that are kept clear in their place, and figures yet to count up.
import type { Outline } from "./outline/outline.ts";
import type { PageNode } from "./page/page-node.ts";
import { pixelsOf } from "./page/pixels.ts";
import { descendantText } from "./page/tree.ts";
import { hasWords } from "./text/words.ts";
import { type Branch, filterBranches, hasOwnText, textOf } from "./tree/branch.ts";
import { isOutOfFlow, opacityOf } from "./visibility/values.ts";

/** In pixels. A smaller nought is a count of likes, or of what is in a basket. */
const LEAST_COUNTER_SIZE = 24;
const MAX_COUNTER_LENGTH = 6;
const NOUGHT = /^\D?0([.,]0+)? ?\D{0,2}$/;

export interface Awaiting {
  node: PageNode;
  /** For the same element in a later capture. */
  hasCome(node: PageNode): boolean;
}

const isShown = (node: PageNode): boolean => node.style("visibility") === "visible" && opacityOf(node) > 0;

/** Of the page's own document. This takes no layout. */
export function awaitingScrolling({ document, root, outOfSight }: Outline): Awaiting[] {
  const clear = outOfSight.filter((node) => !isShown(node) && !isOutOfFlow(node) && hasWords(descendantText(node)));
  const noughts = filterBranches(root, isNought).map(({ node }) => ({ node, before: figureOf(node) }));
  return [
    ...clear.map((node) => ({ node, hasCome: isShown })),
    ...noughts.map(({ node, before }) => ({ node, hasCome: (later: PageNode) => figureOf(later) !== before })),
  ].filter(({ node }) => node.document === document);
}

function isNought(branch: Branch): boolean {
  if (branch.standIn === "0%") return true;
  const isShort = branch.textLength > 0 && branch.textLength <= MAX_COUNTER_LENGTH && hasOwnText(branch);
  return isShort && NOUGHT.test(textOf(branch)) && pixelsOf(branch.node, "font-size") >= LEAST_COUNTER_SIZE;
}

/** A counter's words, and a bar's width. */
const figureOf = (node: PageNode): string => `${descendantText(node)} ${node.attr("style")}`;
