// A grid that draws only what is in view may place each cell by itself, with no box for a row. As paragraphs it would lose its empty
// cells, and so which column a value is in.
import { alongLinesOf } from "../page/direction.ts";
import { type Branch, findBranch, hasOwnText, isBranch } from "../tree/branch.ts";
import { isCell } from "../tree/cells.ts";
import { LEAST_BODY_ROWS, MAX_CELL_LENGTH, MAX_COLUMNS, MAX_GAP, tableInPlace } from "../tree/table-making.ts";

const LEAST_IN_ROW = 2;
/** In pixels. What is taller is a tile. */
const MAX_ROW_HEIGHT = 80;

const isPlaced = ({ node }: Branch): boolean => node.style("position") === "absolute";

/** For a branch that holds blocks, once its content is known. Gives the table that it has made there, which has no header yet. */
export function makeTableOfCells(holder: Branch): Branch | null {
  const first = holder.children.length >= LEAST_IN_ROW * LEAST_BODY_ROWS && holder.children.find(isBranch);
  if (!first || !isPlaced(first)) return null;
  const { branches: cells, node, textLength } = holder;
  if (textLength === 0 || !node.document.runsScripts || !node.document.isDrawnAsMeant || hasOwnText(holder)) return null;
  if (!cells.every((cell) => isPlaced(cell) && cell.textLength <= MAX_CELL_LENGTH && !findBranch(cell, isCell))) return null;
  const tops = cells.map((cell) => cell.node.style("top"));
  const count = tops.findIndex((top) => top !== tops[0]);
  if (count < LEAST_IN_ROW || count > MAX_COLUMNS || cells.length % count !== 0) return null;
  if (!tops.every((top, at) => top === tops[at - (at % count)]) || !areEdgeToEdge(holder, count)) return null;
  const lines = Array.from({ length: cells.length / count }, (_, row) => cells.slice(row * count, (row + 1) * count));
  return tableInPlace(holder, lines, 0);
}

function areEdgeToEdge({ node, branches }: Branch, count: number): boolean {
  const [first, beside, below] = [0, 1, count].map((at) => alongLinesOf(node, branches[at].node.rectangle));
  const gaps = [beside.x - first.x - first.width, below.y - first.y - first.height, below.x - first.x];
  return first.height <= MAX_ROW_HEIGHT && gaps.every((gap) => Math.abs(gap) <= MAX_GAP);
}
