// Columns that stay put while a table scrolls sideways may be a second table, in a box that lies over the first. The first has empty
// cells there, or the same words.
import type { Rectangle } from "../page/page-node.ts";
import { type Branch, lineageOf, textOf } from "../tree/branch.ts";
import { cellsOf, rowsOf } from "../tree/cells.ts";
import { isOutOfFlow } from "../visibility/values.ts";
import { MAX_GAP, MAX_STEPS_TO_HOLDER } from "./table-making.ts";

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

  const isAtStart = cover.x - holder.x < rightOf(holder) - rightOf(cover) === (table.node.style("direction") === "ltr");
  const isShown = ({ node: { rectangle } }: Branch): boolean => Math.abs(middleOf(rectangle) - middleOf(cover)) < cover.width / 2;
  const pairs: [own: Branch, pinned: Branch][] = [];
  const copiedRows = rowsOf(copy);
  // A body that is scrolled has rows behind its header and its footer.
  const start = rows.findLastIndex(
    (_, at) => copiedRows.length > 0 && [0, copiedRows.length - 1].every((end) => isLevel(copiedRows[end], rows[at + end])),
  );
  if (start < 0) return false;
  for (const [at, row] of copiedRows.entries()) {
    const [pinned, own] = [cellsOf(row).filter(isShown).filter(isColumn), cellsOf(rows[start + at]).filter(isColumn)];
    const places = isAtStart ? own : own.slice(own.length - pinned.length);
    if (pinned.length > places.length || pinned.some((cell, column) => !isFreeFor(places[column], cell))) return false;
    pinned.forEach((cell, column) => pairs.push([places[column], cell]));
  }
  for (const [own, { children }] of pairs) {
    own.children = children;
    for (const child of own.branches) child.parent = own;
  }
  for (const row of copiedRows) row.children = [];
  return true;
}

const isLevel = (copy: Branch, own: Branch | undefined): boolean =>
  own !== undefined &&
  Math.abs(own.node.rectangle.y - copy.node.rectangle.y) <= MAX_GAP &&
  own.node.parent?.name === copy.node.parent?.name;
const middleOf = ({ x, width }: Rectangle): number => x + width / 2;
const isFreeFor = (own: Branch, pinned: Branch): boolean => own.textLength === 0 || textOf(own) === textOf(pinned);
