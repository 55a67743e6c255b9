// A row or a card may show its links and buttons only under the pointer. A person finds them in passing, and an agent must be told.
import { hasClassLike } from "../../base/class-lists.ts";
import type { PageNode } from "../page/page-node.ts";
import { descendantText, findDescendant } from "../page/tree.ts";
import { type Branch, closestBranch } from "../tree/branch.ts";

/** With the words for screen readers. */
const MAX_LENGTH = 120;
const MAX_TRIES = 50;

const isNamedForHover = hasClassLike(
  /hover[/\w]*:(visible|block|flex|inline)|on-?hover|hover-(show|visible|only)|(row|hover)[-_]?actions$/i,
);

const isAction = (node: PageNode): boolean => node.name === "a" || node.name === "button" || node.attr("role") === "button";

/** A closed menu lets the pointer through, and a lone clear link is a heading's anchor. */
const isClearButThere = (node: PageNode): boolean =>
  node.name !== "a" && node.style("opacity") === "0" && node.style("pointer-events") !== "none" && node.style("visibility") === "visible";

/** For one walk. */
export class HoverActions {
  /** One such box may be anything, so it takes a second of the same classes. */
  areThere = false;
  private readonly kinds = new Set<string | null>();
  private tries = 0;

  /** Call for the outermost element of what is out of sight. */
  consider(node: PageNode, parent: Branch): void {
    if (this.areThere || !(isNamedForHover(node.classes) || (node.mayConceal && isClearButThere(node))) || ++this.tries > MAX_TRIES) return;
    if (closestBranch(parent, ({ tag }) => tag === "nav" || tag === "header") || !(isAction(node) || findDescendant(node, isAction)))
      return;
    if (descendantText(node).replace(/\s/g, "").length > MAX_LENGTH) return;
    this.areThere = this.kinds.has(node.attr("class"));
    this.kinds.add(node.attr("class"));
  }
}
