// A row or a card may show its links and buttons only under the pointer. A person finds them in passing, and an agent must be told.
import { hasClassLike } from "../../base/class-lists.ts";
import type { PageNode } from "../page/page-node.ts";
import { isCarousel, isSlide } from "../page/carousels.ts";
import { closestNode, descendantText, findDescendant } from "../page/tree.ts";
import { type Branch, closestBranch } from "../tree/branch.ts";

/** With the words for screen readers. */
const MAX_LENGTH = 120;
const MAX_TRIES = 200;
/** From an action that is cut off up to the box that slides it in. */
const MAX_STEPS = 3;

const isNamedForHover = hasClassLike(
  /hover[/\w]*:(visible|block|flex|inline)|on-?hover|hover-(show|visible|only)|(row|hover)[-_]?actions$/i,
);

const isAction = (node: PageNode): boolean => node.name === "a" || node.name === "button" || node.attr("role") === "button";

/** A closed menu lets the pointer through, and a lone clear link is a heading's anchor. */
const isClearButThere = (node: PageNode): boolean =>
  node.name !== "a" && node.style("opacity") === "0" && node.style("pointer-events") !== "none" && node.style("visibility") === "visible";

const isOpenedOtherwise = hasClassLike(/dropdown|menu|nav|pop-?(up|over)|tooltip|modal|dialog|drawer|panel|toast|caption/i);

const isOfOtherWidget = (node: PageNode): boolean => isOpenedOtherwise(node.classes) || isSlide(node) || isCarousel(node);

/** The element, or one near above it, if that lies over a card and is set to fade or slide in. */
function overlayAround(node: PageNode): PageNode | null {
  let steps = 0;
  const box = closestNode(node, (each) => ++steps > MAX_STEPS || (each.mayConceal && each.style("position") === "absolute"));
  if (!box?.parent || steps > MAX_STEPS || box.style("transition-duration") === "0s" || box.hasAttr("role")) return null;
  return isOfOtherWidget(box) || isOfOtherWidget(box.parent) || /^h\d$/.test(box.parent.name) ? null : box;
}

/** For one walk. */
export class HoverActions {
  /** One such box may be anything, so it takes a second of the same classes. */
  areThere = false;
  private readonly kinds = new Map<string | null, PageNode>();
  private tries = 0;

  /** Call for the outermost element of what is out of sight. */
  consider(node: PageNode, parent: Branch): void {
    if (this.areThere || this.tries > MAX_TRIES) return;
    const isLikely = isNamedForHover(node.classes) || (node.mayConceal && isClearButThere(node));
    const box = isLikely ? node : node.style("display") !== "none" && overlayAround(node);
    if (!box) return;
    this.tries++;
    if (closestBranch(parent, ({ tag }) => tag === "nav" || tag === "header") || !(isAction(node) || findDescendant(node, isAction)))
      return;
    if (descendantText(node).replace(/\s/g, "").length > MAX_LENGTH) return;
    this.areThere = (this.kinds.get(box.attr("class")) ?? box) !== box;
    this.kinds.set(box.attr("class"), box);
  }
}
