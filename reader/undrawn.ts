// A long list, grid or editor often draws only the rows in view. The rest is not in the page until it is scrolled to.
import type { Note } from "../base/notes.ts";
import { parseInteger } from "../base/strings.ts";
import { isSpacer, LEAST_RESERVED, roomKeptBy, scrolls, sizesOf } from "./kept-room.ts";
import { rowIndexOf } from "./outline/order.ts";
import { cellsOf, columnIndexOf, rowsOf } from "./tree/cells.ts";
import type { PageNode, Rectangle } from "./page/page-node.ts";
import { descendantText, isNode, inlineStyleOf } from "./page/tree.ts";
import { countOf, hasWords } from "./text/words.ts";
import { filterBranches, findBranch, textOf, visit, type Branch, hasContent } from "./tree/branch.ts";
import { cutsOff } from "./visibility/values.ts";

const MAX_NOTES = 3;
const LEAST_ROWS = 3;
/** From the rows up to the box that scrolls them. */
const MAX_LEVELS = 7;
const BOUNDLESS = 1_000_000;
const QUOTE_LENGTH = 40;
const SEE_MORE = "For more, use web.act to scroll, with words in it as the target.";

export function undrawnNotes(root: Branch): Note[] {
  const notes: Note[] = [];
  if (!root.node.document.runsScripts) return notes;
  visit(root, (branch) => {
    if (notes.length >= MAX_NOTES || branch.flow === "inline") return notes.length < MAX_NOTES && branch.holdsBlocks;
    const note =
      (branch.tag === "table" && (statedByGrid(branch) ?? foldedColumns(branch))) || statedByItems(branch) || foundByRoom(branch);
    if (note) notes.push(note);
    return !note;
  });
  return notes;
}

const quote = (row: Branch | undefined): string | undefined => row && (textOf(row, QUOTE_LENGTH).slice(0, QUOTE_LENGTH) || undefined);
const isHeader = (row: Branch): boolean => cellsOf(row).length > 0 && cellsOf(row).every(({ tag }) => tag === "th");
const ofAll = (total: number, noun: string): string => (total < 0 ? `its ${noun}s` : countOf(total, noun));

function statedByGrid(grid: Branch): Note | null {
  const [rowCount, columnCount] = ["row", "col"].map((axis) => parseInteger(grid.node.attr(`aria-${axis}count`)) ?? 0);
  if (rowCount === 0 && columnCount === 0) return null;
  const rows = rowsOf(grid);
  const body = rows.filter((row) => cellsOf(row).some(({ tag }) => tag !== "th"));
  // Some grids count their header, and some do not.
  const headers = rows.filter((row) => isHeader(row) && rowIndexOf(row) !== null).length;
  const lacksRows = rowCount < 0 || rows.length < rowCount;
  const drawn = new Set(rows.flatMap((row) => cellsOf(row).map((cell, at) => columnIndexOf(cell) ?? at + 1))).size;
  const lacksColumns = drawn > 0 && drawn < columnCount && scrollsSideways(rows.at(-1)!.node);
  if (body.length === 0 || (!lacksRows && !lacksColumns)) return null;
  const lacks = [
    lacksRows && `${body.length} of ${ofAll(rowCount - headers, "row")}`,
    lacksColumns && `${drawn} of ${ofAll(columnCount, "column")}`,
  ];
  const advice = `${SEE_MORE}${lacksColumns ? ' Its value may be "right".' : ""}${lacksRows ? " If it has pages, turn those." : ""}`;
  return { text: `A grid draws only ${lacks.filter(Boolean).join(" and ")}. ${advice}`, quoted: quote(body[0]) };
}

/** A table that is too wide may fold its last columns away, and show them under a row that is pressed. */
function foldedColumns(table: Branch): Note | null {
  const [header, first] = rowsOf(table);
  const last = first && header.node.children().findLast(isNode);
  if (!last || !/display: ?none/.test(inlineStyleOf(last)) || cellsOf(first)[0]?.fieldCount !== 1) return null;
  const isFolded = (cell: PageNode): boolean => cell.style("display") === "none" && hasWords(descendantText(cell));
  const count = header.node.children().filter(isNode).filter(isFolded).length;
  return count > 0 ? { text: `A table leaves out ${count} of its columns. The button at the start of a row may show them.` } : null;
}

/** Columns that the user has hidden may count too, and no scrolling shows those. */
function scrollsSideways(row: PageNode): boolean {
  return levelsAbove(row).some((node) => cutsOff(node, "x") && node.scrollArea.width > node.rectangle.width + LEAST_RESERVED);
}

function statedByItems(list: Branch): Note | null {
  if (!/^(listbox|list|tree|feed|menu)$/.test(list.role) && list.tag !== "ul") return null;
  const items = filterBranches(list, (each) => each !== list && each.tag !== "" && each.node.hasAttr("aria-setsize"));
  const level = items[0]?.node.attr("aria-level");
  const total = items.length > 0 ? (parseInteger(items[0].node.attr("aria-setsize")) ?? 0) : 0;
  const drawn = items.filter(({ node }) => node.attr("aria-level") === level).length;
  if (total >= 0 && drawn >= total) return null;
  return { text: `A list draws only ${drawn} of ${ofAll(total, "item")}. ${SEE_MORE}`, quoted: quote(items[0]) };
}

/** Such a list keeps room for the rows that it leaves out, so that its scroll bar is right. */
function foundByRoom(list: Branch): Note | null {
  const isEditor = list.control?.kind === "textarea" && list.node.name !== "textarea";
  if (!isEditor && (list.children.length < LEAST_ROWS || list.control)) return null;
  const filled = list.branches.filter((each) => hasContent(each) && each.flow !== "inline");
  const rows = isEditor ? list.node.children().filter(isNode).filter(hasText) : filled.map(nodeOfRow);
  if (rows.length < LEAST_ROWS || rows[1].name !== rows[2].name || rows.every(sticks)) return null;
  const levels = levelsAbove(list.node);
  // Where a script does the scrolling, a layer may be given a size that only means "enough".
  const isMeant = (node: PageNode): boolean => levels.some(scrolls) || sizesOf(node).height < BOUNDLESS;
  const reserves = levels.map((node) => (isMeant(node) ? roomKeptBy(node) : { whole: 0, spacers: 0 }));
  if (!reserves.some(({ whole, spacers }) => whole + spacers > 0)) return null;
  // Measuring lays the page out, and rows that fit on the screen with nothing to cut them off need none.
  const least = levels.some((node) => cutsOff(node, "y")) ? 0 : list.node.document.viewport.height;
  const mayLack = (at: number): boolean =>
    Math.max(reserves[at].whole, reserves[at].spacers) > least && (isEditor || fillsBranch(list, levels[at]));
  if (!levels.some((_, at) => mayLack(at))) return null;

  // An editor's empty lines count too.
  const all = isEditor ? rows : list.branches.map(nodeOfRow).filter((node) => node.name === rows[1].name && !isSpacer(node));
  const boxes = all.map(({ rectangle }) => rectangle).filter(({ height }) => height > 0);
  if (!isEditor && areStrewn(boxes)) return null;
  const drawn =
    boxes.reduce((most, { y, height }) => Math.max(most, y + height), -Infinity) -
    boxes.reduce((least, { y }) => Math.min(least, y), Infinity);
  const heights = boxes.map(({ height }) => height).sort((a, b) => a - b);
  const pitch = drawn / boxes.length;
  for (const [at, { whole, spacers }] of reserves.entries()) {
    const lacking = Math.max(rows[1].style("position") === "absolute" ? spacers - drawn : spacers, whole - drawn);
    if (lacking < Math.max(LEAST_RESERVED, pitch * 2) || !isBeyondPane(levels.slice(at), drawn, lacking)) continue;
    if (!mayLack(at)) continue;
    const isEven = pitch > 0 && heights.at(-1)! <= heights[0] * 1.5;
    const noun = isEditor ? "line" : "row";
    const count = isEven ? `${boxes.length} of about ${countOf(Math.round((drawn + lacking) / pitch), noun)}` : `some of its ${noun}s`;
    return {
      text: `${isEditor ? "An editor" : "A list"} draws only ${count}. ${SEE_MORE}`,
      quoted: isEditor ? list.control!.label : quote(filled.find((row) => !isHeader(row))),
    };
  }
  return null;
}

/** As on a slide or a drawing board. Rows have a side in common, and tiles their width or their height. */
const areStrewn = (boxes: Rectangle[]): boolean =>
  [
    ({ x }: Rectangle) => x,
    ({ x, width }: Rectangle) => x + width,
    ({ width }: Rectangle) => width,
    ({ height }: Rectangle) => height,
  ].every((measure) => new Set(boxes.map((box) => Math.round(measure(box)))).size * 2 > boxes.length);

/** A row of a table that the reader has made has no element of its own, and is measured by what it holds. */
const nodeOfRow = (row: Branch): PageNode => (findBranch(row, ({ node }) => node !== row.parent!.node) ?? row).node;

/** Such cards pile up as the page is scrolled through the room that is kept for that. */
const sticks = (row: PageNode): boolean => row.style("position") === "sticky";

const hasText = (node: PageNode): boolean => node.name === "br" || !isSpacer(node);

/** The node and those above it, as far as the first that scrolls. */
function levelsAbove(start: PageNode): PageNode[] {
  const levels: PageNode[] = [];
  for (let node: PageNode | null = start; node && node.name !== "body" && levels.length < MAX_LEVELS; node = node.parent) {
    if (levels.push(node) && scrolls(node)) break;
  }
  return levels;
}

/** Whether the rows fill the box that shows them, and the room goes on outside it. `levels` begin with what keeps the room. */
function isBeyondPane(levels: PageNode[], drawn: number, lacking: number): boolean {
  const frames = levels.filter((node) => cutsOff(node, "y"));
  const pane = Math.min(levels[0].document.viewport.height, ...frames.map(({ rectangle }) => rectangle.height));
  // An editor with scroll bars of its own making leaves a screen of room after its last line.
  const isNative = frames.some(scrolls);
  return drawn + lacking > pane + LEAST_RESERVED && drawn >= pane / 2 && lacking > (isNative ? 0 : pane);
}

/** Whether the rows are most of the text in the box that keeps the room. */
function fillsBranch(list: Branch, keeper: PageNode): boolean {
  let branch: Branch | null = list;
  for (let steps = 0; branch && branch.node !== keeper && steps < MAX_LEVELS; steps++) branch = branch.parent;
  return !branch || list.textLength >= branch.textLength * 0.6;
}
