// A tree may be plain boxes: each item has a line of its own, and then its children in a box that is indented.
import { hasClassLike } from "../../base/class-lists.ts";
import { type Branch, findBranch, isBranch, type Item, visit } from "../tree/branch.ts";
import { indentMark, LEAST_STEP, spaceBefore } from "../tree/insets.ts";

const MAX_LINE_LENGTH = 80;

const namesTree = hasClassLike(/(?<![a-z])(tree|folder|nested|children)|Tree|Folder|Nested|Children/);

const isFilled = (item: Item): boolean => (isBranch(item) ? item.textLength > 0 : /\S/.test(item));

/** Lists and ARIA's trees tell their levels themselves, and paragraphs are no items. */
const isOutOfPlace = ({ tag, role, holdsBlocks, textLength, opening }: Branch): boolean =>
  /^(li|table|h\d)$/.test(tag) || role === "treeitem" || opening.startsWith("(") || (!holdsBlocks && textLength > MAX_LINE_LENGTH);

export class BoxTrees {
  private readonly depths = new Map<Branch, number>();

  /** Call on outer branches first. */
  mark(holder: Branch): void {
    const depth = this.depths.get(holder) ?? 0;
    if (depth === 0 && !namesTree(holder.node.classes) && !holder.children.some((each) => isBranch(each) && namesTree(each.node.classes)))
      return;
    const [title, ...rest] = holder.children.filter(isFilled);
    if (
      rest.length === 0 ||
      (isBranch(title) ? title.textLength : title.length) > MAX_LINE_LENGTH ||
      holder.node.style("display") !== "block"
    )
      return;
    const inset = isBranch(title) ? spaceBefore(title.node) : 0;
    const boxes = rest.filter(
      (each): each is Branch => isBranch(each) && each.flow === "block" && spaceBefore(each.node) >= inset + LEAST_STEP,
    );
    if (boxes.length < rest.length || (depth === 0 && findBranch(holder, (each) => each !== holder && isOutOfPlace(each)))) return;
    for (const box of boxes) visit(box, (branch) => this.place(branch, depth + 1));
  }

  /** Says whether the branch has further lines. */
  private place(branch: Branch, depth: number): boolean {
    const first = branch.children.find(isFilled);
    if (first === undefined || branch.flow !== "block") return false;
    this.depths.set(branch, depth);
    const isRow = branch.node.style("display").endsWith("flex") && branch.node.style("flex-direction") === "row";
    if (!isBranch(first) || first.flow !== "block" || isRow) branch.opening = indentMark(depth);
    return branch.holdsBlocks && !isRow;
  }
}
