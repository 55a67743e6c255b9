// What a script may show only later, or once it has been scrolled to: words that are veiled in their place, figures yet to count up,
// and boxes yet to be filled.
import { hasClassLike } from "../base/class-lists.ts";
import { LEAST_OPACITY } from "../base/sight.ts";
import { hasBegun, isBelowGoal, mayCountUp } from "./counters.ts";
import type { Outline } from "./outline/outline.ts";
import type { PageNode } from "./page/page-node.ts";
import { descendantText, findDescendant, inlineStyleOf } from "./page/tree.ts";
import { LITTLE_TEXT } from "./shortcomings.ts";
import { hasWords } from "./text/words.ts";
import { type Branch, filterBranches, hasContent, isBranch, visit } from "./tree/branch.ts";
import { isSignOfWaiting } from "./unfinished.ts";
import { isPicture } from "./visibility/pictures.ts";
import { isOutOfFlow, opacityOf } from "./visibility/values.ts";

export const VEILING = /translate|clip-path|scale/;

const namesLaziness = hasClassLike(/lazy|defer/i);

export interface Awaiting {
  node: PageNode;
  /** For the same element in a later capture. */
  hasCome(node: PageNode): boolean;
}

const isShown = (node: PageNode): boolean => node.style("visibility") === "visible" && opacityOf(node) >= LEAST_OPACITY;

/** For what is out of sight: whether it has words, and is clear, or its own style moves it out of its frame, cuts it off or shrinks it. */
export const isVeiled = (node: PageNode): boolean =>
  (!isShown(node) || VEILING.test(inlineStyleOf(node))) && hasWords(descendantText(node));

/** Menus and tooltips are out of the flow, and wait for something else. */
const veiledInFlow = ({ leftOut }: Outline): PageNode[] => leftOut.boxes.filter((node) => !isOutOfFlow(node) && isVeiled(node));

/** For a new page. A script has yet to unveil most of its words. */
export function isMostlyVeiled(outline: Outline): boolean {
  const shownLength = outline.root.textLength;
  return shownLength < LITTLE_TEXT && veiledInFlow(outline).some((node) => descendantText(node).trim().length > shownLength);
}

const figureOf = (node: PageNode): string => `${descendantText(node)} ${inlineStyleOf(node)}`;

/** Those that state a goal, and have not begun. Of the page's own document. */
export function idleCounters({ root, document }: Outline): Awaiting[] {
  const counters = filterBranches(root, (each) => isBelowGoal(each) && !hasBegun(each) && each.node.document === document);
  return counters.map(({ node }) => awaitingChange(node, figureOf));
}

/** Of the page's own document. */
export function awaitingScrolling(outline: Outline): Awaiting[] {
  const { document, root } = outline;
  const contentOf = (node: PageNode): string => `${descendantText(node)} ${node.attr("src")} ${node.isRendered}`;
  return [
    ...veiledInFlow(outline).map((node) => (isShown(node) ? awaitingChange(node, inlineStyleOf) : { node, hasCome: isShown })),
    ...slidingIn(outline).map((node) => awaitingChange(node, (each) => each.style("transform"))),
    ...filterBranches(root, mayCountUp).map(({ node }) => awaitingChange(node, figureOf)),
    ...unfilledIn(root).map(({ node }) => awaitingChange(node, contentOf)),
  ].filter(({ node }) => node.document === document);
}

/** Boxes in the flow that a sheet keeps beside the page, and is set to slide in. */
function slidingIn({ leftOut }: Outline): PageNode[] {
  const slides = (node: PageNode | null | undefined): node is PageNode =>
    !!node && node.style("transform") !== "none" && node.style("transition-duration") !== "0s" && !isOutOfFlow(node);
  return [...new Set(leftOut.offPage.flatMap((node) => [node, node.parent, node.parent?.parent].find(slides) ?? []))];
}

function awaitingChange(node: PageNode, stateOf: (node: PageNode) => string): Awaiting {
  const before = stateOf(node);
  return { node, hasCome: (later) => stateOf(later) !== before };
}

function unfilledIn(root: Branch): Branch[] {
  const found: Branch[] = [];
  visit(root, (branch) => {
    if (isSignOfWaiting(branch) || isLazyBox(branch)) return (found.push(branch), false);
    if (branch.holdsBlocks) found.push(...emptyAfterHeadings(branch));
    return true;
  });
  return found;
}

const isEmptyBox = (branch: Branch): boolean =>
  !hasContent(branch) && /^(div|section|span|ul)$/.test(branch.tag) && findDescendant(branch.node, isPicture) === null;

function isLazyBox(branch: Branch): boolean {
  const { node } = branch;
  if (branch.tag === "iframe")
    return (
      !hasContent(branch) && !/^(https?:|\/)/.test(node.attr("src") ?? "") && (node.hasAttr("data-src") || namesLaziness(node.classes))
    );
  return !hasContent(branch) && namesLaziness(node.classes) && node.style("background-image") === "none" && isEmptyBox(branch);
}

/** A rule under a heading is an empty box too, but no script would know it by an id, and its section goes on. */
function emptyAfterHeadings({ children }: Branch): Branch[] {
  if (!children.some((child) => isBranch(child) && child.headingLevel > 0)) return [];
  const items = children.filter((child) => isBranch(child) || child.trim());
  return items.filter((item, at): item is Branch => {
    const before = items[at - 1];
    if (!isBranch(item) || at === 0 || !isBranch(before) || before.headingLevel === 0) return false;
    return (at === items.length - 1 || item.node.hasAttr("id")) && isEmptyBox(item);
  });
}
