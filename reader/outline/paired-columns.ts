// A sheet of facts may have all its names in one box, and all its values in the box beside it. In the order of the source no value would
// stand by its name.
import { type Branch, findBranch, hasOwnText, textOf } from "../tree/branch.ts";
import { isDrawnBold } from "../tree/cells.ts";
import { linesUp, MAX_CELL_LENGTH, MAX_NAME_LENGTH, overlapAlong } from "../tree/table-making.ts";

const LEAST_PAIRS = 2;
const LEAST_PAIRS_BY_LOOK = 3;
/** Two boxes, and the spaces round them. */
const MAX_CHILDREN = 5;

/** For a branch that holds blocks, once its content is known. */
export function pairColumns(holder: Branch): void {
  if (holder.children.length > MAX_CHILDREN) return;
  const boxes = holder.branches;
  if (boxes.length !== 2 || !boxes.every(({ holdsBlocks, control }) => holdsBlocks && !control) || boxes[0].controlCount > 0) return;
  const [names, values] = boxes.map(linesIn);
  if (names.length < LEAST_PAIRS || names.length !== values.length || hasOwnText(holder) || !linesUp(holder)) return;
  if (!areNamesOf(names, values)) return;
  if (!names.every(({ node }, at) => overlapAlong("y", node.rectangle, values[at].node.rectangle))) return;
  holder.children = names.flatMap((name, at) => [name, values[at]]);
  for (const line of holder.branches) line.parent = holder;
}

function linesIn(box: Branch): Branch[] {
  const { branches } = box;
  if (hasOwnText(box) || branches.some(({ flow }) => flow !== "block")) return [];
  return branches.length === 1 && !branches[0].control ? linesIn(branches[0]) : branches;
}

/** They end in colons, or all have one look and their values another. Two halves of one list look alike. */
function areNamesOf(names: Branch[], values: Branch[]): boolean {
  const isName = (line: Branch): boolean => line.textLength <= MAX_NAME_LENGTH && !line.headingLevel && /\p{L}/u.test(textOf(line));
  if (!names.every(isName) || values.some(({ textLength }) => textLength > MAX_CELL_LENGTH)) return false;
  if (names.every((name) => textOf(name).endsWith(":"))) return true;
  const [ofNames, ofValues] = [names, values].map((lines) => new Set(lines.flatMap(lookOf)));
  return names.length >= LEAST_PAIRS_BY_LOOK && ofNames.size === 1 && ofValues.size > 0 && ![...ofNames].some((look) => ofValues.has(look));
}

function lookOf(line: Branch): string[] {
  const words = findBranch(line, hasOwnText);
  return words ? [`${isDrawnBold(words)} ${words.node.style("-webkit-text-fill-color")}`] : [];
}
