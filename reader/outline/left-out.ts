// What a walk does not read, and an action or some patience may yet bring into sight.
import { isSlide } from "../page/carousels.ts";
import type { PageNode } from "../page/page-node.ts";
import { descendantText, likenessOf } from "../page/tree.ts";
import { oneLine } from "../text/words.ts";
import { type Branch, isBranch, type Item } from "../tree/branch.ts";
import { HoverActions } from "./hover-actions.ts";

const MAX_BEFORE_TWIN = 8;

export class LeftOut {
  // How many characters.
  /** Outside their frame or under another, as the other slides of a carousel are. */
  clipped = 0;
  blurred = 0;
  /** On the back of a card. */
  turned = 0;
  /** The outermost elements that have a box, and whose words are not read. */
  readonly boxes: PageNode[] = [];
  /** Those whose own text no frame cuts off, and is out of reach all the same. */
  readonly offPage: PageNode[] = [];
  readonly hoverActions = new HoverActions();

  /** Call for the outermost element of what is out of sight. */
  add(node: PageNode, parent: Branch): void {
    const hasBox = node.style("display") !== "none";
    this.hoverActions.consider(node, parent);
    if (isSlide(node) || (hasBox && liesUnderTwin(node, parent))) this.clipped += oneLine(descendantText(node)).length;
    if (hasBox) this.boxes.push(node);
  }

  /** For one of an element's own texts, which is out of reach. */
  addText(node: PageNode, text: string, isClipped: boolean): void {
    if (isClipped) this.clipped += text.trim().length;
    else this.offPage.push(node);
    if (this.boxes.at(-1) !== node) this.boxes.push(node);
  }
}

/** One of a stack of like boxes, of which a script shows one at a time. */
function liesUnderTwin(node: PageNode, { children }: Branch): boolean {
  const isTwin = (item: Item): boolean => isBranch(item) && item.textLength > 0 && likenessOf(item.node) === likenessOf(node);
  return node.classes.names.length > 0 && node.style("position") === "absolute" && children.slice(0, MAX_BEFORE_TWIN).some(isTwin);
}
