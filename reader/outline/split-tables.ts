// A table whose body scrolls under its header is mostly two tables, and one whose first columns stay put is two more.
import { hasClassLike } from "../../base/class-lists.ts";
import { alongLinesOf } from "../page/direction.ts";
import { addUpAll, Branch, detach, hasContent, lineageOf, textOf } from "../tree/branch.ts";
import { cellsOf, rowsOf, spanOf } from "../tree/cells.ts";
import { mergePinnedCopy } from "./pinned-copies.ts";
import { MAX_GAP, MAX_STEPS_TO_HOLDER } from "../tree/table-making.ts";

const MAX_HEADER_ROWS = 4;

const namesFooter = hasClassLike(/footer|summary/i);
const namesHeader = hasClassLike(/(^|[-_])head(er)?([-_](row|cell))?$/i);

interface Piece {
  table: Branch;
  rows: Branch[];
}

const isHeader = (row: Branch): boolean =>
  row.textLength > 0
    ? cellsOf(row).every((cell) => cell.tag === "th" || cell.textLength === 0)
    : row.controlCount > 0 && cellsOf(row).every(({ tag }) => tag === "th");

/** A script's header may be of plain cells. */
function isNamedHeader(row: Branch): boolean {
  const cells = row.node.document.runsScripts ? cellsOf(row).filter(({ textLength }) => textLength > 0) : [];
  return cells.length > 0 && (namesHeader(row.node.classes) || cells.every(({ node }) => namesHeader(node.classes)));
}

/** For one walk. */
export class SplitTables {
  /** The last table, if it was all header, and the last that was not. */
  private header: Piece | null = null;
  private body: Piece | null = null;

  /** Call once a table's content is known. */
  add(table: Branch): void {
    const { header, body } = this;
    if (body && mergePinnedCopy(table, body.table, body.rows)) return recount(table, body.table);
    if (!hasContent(table)) return;
    const piece = { table, rows: rowsOf(table) };
    if (piece.rows.length === 0) return;
    if (body && isFooterOf(piece, body)) return putUnder(piece, body);
    if (piece.rows.length <= MAX_HEADER_ROWS && piece.rows.every((row) => isHeader(row) || isNamedHeader(row) || !hasContent(row))) {
      if (header && standsBeside(header, piece)) putBefore(header, piece);
      this.header = piece;
      if (body && fits(piece, body) && follows(table, body.table) && liesOver(table, body.table)) putOver(piece, body);
      return;
    }
    if (header && follows(table, header.table)) {
      dropEcho(header, piece);
      if (fits(header, piece)) putOver(header, piece);
    }
    if (body && body.rows.length > 1 && standsBeside(body, piece)) putBefore(body, piece);
    [this.header, this.body] = [null, piece];
  }
}

/** The body may keep a header that only gives its columns their widths: the same words out of sight, or cells with none. */
function dropEcho(header: Piece, body: Piece): void {
  const own = body.rows.slice(0, header.rows.length);
  const isEcho = (row: Branch, at: number): boolean =>
    row.parent!.tag === "thead" &&
    (row.textLength === 0
      ? row.node.rectangle.height === 0
      : row.controlCount <= header.rows[at].controlCount && textOf(row) === textOf(header.rows[at]));
  if (!body.table.node.document.runsScripts || own.length === body.rows.length || !own.every(isEcho)) return;
  for (const row of body.rows.splice(0, own.length)) detach(row);
  addUpAll(body.table);
}

/** Either may have one more cell at its end, for the scroll bar. */
function fits(header: Piece, body: Piece): boolean {
  const first = body.rows.find((row) => row.textLength > 0) ?? body.rows.find(hasContent);
  if (!first || isHeader(first) || !hasContent(header.table)) return false;
  const isNear = (spare: number): boolean => spare === 0 || spare === 1 || (spare === -1 && cellsOf(first).at(-1)!.textLength === 0);
  return isNear(cellsOf(header.rows.at(-1)!).length - cellsOf(first).length) || isNear(widthOf(header.rows[0]) - widthOf(first));
}

/** In columns. */
const widthOf = (row: Branch): number => cellsOf(row).reduce((sum, cell) => sum + spanOf(cell, "col"), 0);

/** A row of sums that stays put under the body. */
function isFooterOf({ table, rows }: Piece, body: Piece): boolean {
  const isNamed = (): boolean =>
    rows.length === 1 &&
    table.node.document.runsScripts &&
    lineageOf(table)
      .slice(0, 3)
      .some(({ node }) => namesFooter(node.classes));
  const isFooter = rows.every(({ parent }) => parent!.tag === "tfoot") || isNamed();
  return isFooter && [0, 1].includes(widthOf(rows[0]) - widthOf(body.rows[0])) && follows(table, body.table);
}

function putUnder({ table, rows }: Piece, body: Piece): void {
  for (const row of rows) {
    detach(row);
    row.parent = body.table;
    body.table.children.push(row);
    body.rows.push(row);
  }
  recount(table, body.table);
}

function liesOver({ node }: Branch, body: Branch): boolean {
  return node.document.isDrawnAsMeant && Math.abs(node.rectangle.y + node.rectangle.height - body.node.rectangle.y) <= MAX_GAP;
}

function standsBeside(left: Piece, right: Piece): boolean {
  const { document } = left.table.node;
  if (!document.runsScripts || !document.isDrawnAsMeant || left.rows.length !== right.rows.length) return false;
  if (!hasContent(left.table) || !follows(right.table, left.table)) return false;
  const [one, other] = [left, right].map(({ rows }) => alongLinesOf(left.table.node, rows.at(-1)!.node.rectangle));
  return Math.abs(one.y - other.y) <= MAX_GAP && Math.abs(one.x + one.width - other.x) <= MAX_GAP;
}

function putOver(header: Piece, body: Piece): void {
  const head = new Branch(header.table.node, "thead", "", "block", body.table);
  for (const row of header.rows) {
    detach(row);
    row.parent = head;
    head.children.push(row);
    if (!isHeader(row) && row.textLength > 0) row.children = cellsOf(row).map((cell) => asHeaderCell(cell, row));
  }
  body.table.children.unshift(head);
  body.rows.unshift(...header.rows);
  recount(header.table, body.table);
}

function asHeaderCell(cell: Branch, row: Branch): Branch {
  const header = new Branch(cell.node, "th", "", "spaced", row);
  [header.children, cell.parent] = [[cell], header];
  return header;
}

function putBefore(left: Piece, right: Piece): void {
  left.rows.forEach((row, at) => {
    const cells = cellsOf(row);
    for (const cell of cells) cell.parent = right.rows[at];
    right.rows[at].children.unshift(...cells);
    row.children = [];
  });
  recount(left.table, right.table);
}

/** What holds both tables is counted when it ends, and may hold thousands more. */
function recount(one: Branch, other: Branch): void {
  for (const [table, apart] of [
    [one, other],
    [other, one],
  ]) {
    const shared = lineageOf(apart);
    addUpAll(table);
    for (const above of lineageOf(table.parent)) if (!shared.includes(above)) above.addUp();
  }
}

/** Whether nothing stands between two tables. One that ends later may also hold the other. */
function follows(later: Branch, earlier: Branch): boolean {
  const [aboveLater, aboveEarlier] = [later, earlier].map((table) => lineageOf(table).slice(0, MAX_STEPS_TO_HOLDER));
  const at = aboveEarlier.findIndex((branch) => aboveLater.includes(branch));
  if (at < 1 || aboveEarlier[at] === later || aboveEarlier[at - 1].textLength !== earlier.textLength) return false;
  const between = aboveLater.slice(0, aboveLater.indexOf(aboveEarlier[at]) + 1);
  const isBlank = (item: Branch | string): boolean => (typeof item === "string" ? !item.trim() : !hasContent(item));
  return between.slice(1).every((box, step) => {
    const start = box === aboveEarlier[at] ? box.children.lastIndexOf(aboveEarlier[at - 1]) + 1 : 0;
    return box.children.slice(start, box.children.lastIndexOf(between[step])).every(isBlank);
  });
}
