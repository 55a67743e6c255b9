// Columns that stay put while a table scrolls sideways may be a second table, in a box that lies over the first. The first has empty
// cells there, the same words, or only room.
import { isRtl } from "../page/direction.ts";
import type { Rectangle } from "../page/page-node.ts";
import { type Branch, lineageOf, textOf } from "../tree/branch.ts";
import { cellsOf, rowsOf } from "../tree/cells.ts";
import { isOutOfFlow } from "../visibility/values.ts";
import { MAX_GAP, MAX_STEPS_TO_HOLDER } from "../tree/table-making.ts";

/** In pixels. An empty cell that is no wider makes room for a scroll bar. */
const SCROLL_BAR = 20;

const rightOf = ({ x, width }: Rectangle): number => x + width;
const isColumn = ({ textLength, node }: Branch): boolean => textLength > 0 || node.rectangle.width > SCROLL_BAR;

/** If `copy` is such a table for the one that has `rows`, moves its cells' content there, and says so. */
export function mergePinnedCopy(copy: Branch, table: Branch, rows: readonly Branch[]): boolean {
  const { document } = table.node;
  const [aboveCopy, aboveTable] = [copy, table].map((each) => lineageOf(each).slice(0, MAX_STEPS_TO_HOLDER));
  const steps = document.runsScripts && document.isDrawnAsMeant ? aboveCopy.findIndex((each) => aboveTable.includes(each)) : -1;
  const cover = aboveCopy.slice(0, Math.max(0, steps)).findLast(({ node }) => isOutOfFlow(node))?.node.rectangle;
  if (!cover) return false;
  const [holder, whole] = [aboveCopy[steps], rows.at(-1)!].map(({ node }) => node.rectangle);
  if (cover.width >= whole.width || cover.x < whole.x - MAX_GAP || cover.x >= rightOf(whole) - MAX_GAP) return false;

  const isAtStart = cover.x - holder.x < rightOf(holder) - rightOf(cover) !== isRtl(table.node);
  const isShown = ({ node: { rectangle } }: Branch): boolean => Math.abs(middleOf(rectangle) - middleOf(cover)) < cover.width / 2;
  const copiedRows = rowsOf(copy);
  const moves: (() => void)[] = [];
  let at = rows.length;
  for (const row of copiedRows.filter(({ node }) => node.rectangle.height > 0).reverse()) {
    do at--;
    while (at >= 0 && !isLevel(row, rows[at]));
    const move = at >= 0 && moveInto(rows[at], cellsOf(row).filter(isShown).filter(isColumn), isAtStart);
    if (!move) return false;
    moves.push(move);
  }
  if (moves.length === 0) return false;
  for (const move of moves) move();
  for (const row of copiedRows) row.children = [];
  return true;
}

/** Gives what puts the cells at one end of the row, or null if that is taken. */
function moveInto(row: Branch, pinned: Branch[], isAtStart: boolean): (() => void) | null {
  const own = cellsOf(row).filter(isColumn);
  const places = isAtStart ? own : own.slice(own.length - pinned.length);
  if (pinned.length <= own.length && pinned.every((cell, column) => isFreeFor(places[column], cell)))
    return () =>
      pinned.forEach(({ children }, column) => {
        places[column].children = children;
        for (const child of places[column].branches) child.parent = places[column];
      });
  if (own.length === 0) return null;
  const [whole, outermost] = [row, own.at(isAtStart ? 0 : -1)!].map(({ node }) => node.rectangle);
  const room = isAtStart !== isRtl(row.node) ? outermost.x - whole.x : rightOf(whole) - rightOf(outermost);
  if (room < pinned.reduce((sum, { node }) => sum + node.rectangle.width, 0) - MAX_GAP) return null;
  return () => {
    for (const cell of pinned) cell.parent = row;
    row.children = isAtStart ? [...pinned, ...row.children] : [...row.children, ...pinned];
  };
}

/** A body that is scrolled has rows behind its header and its footer. */
const isLevel = (copy: Branch, own: Branch): boolean =>
  Math.abs(own.node.rectangle.y - copy.node.rectangle.y) <= MAX_GAP && own.node.parent?.name === copy.node.parent?.name;
const middleOf = ({ x, width }: Rectangle): number => x + width / 2;
const isFreeFor = (own: Branch, pinned: Branch): boolean => own.textLength === 0 || textOf(own) === textOf(pinned);
