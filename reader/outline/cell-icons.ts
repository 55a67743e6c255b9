// A cell, or a term's definition, that holds only an icon, such as a tick, gives its answer by that icon.
import { groupBy } from "../../base/groups.ts";
import { authoredName, nameFromContent } from "../controls/accessible-name.ts";
import { fileNameOf, iconNameIn, isIcon } from "../controls/icons.ts";
import { drawnNameOf } from "../drawings/drawn-name.ts";
import { shapeOf } from "../drawings/traits.ts";
import { dotNameOf } from "../looks/paint.ts";
import { type Mark, markOn } from "../looks/sheet-marks.ts";
import { verdictOf } from "../text/verdicts.ts";
import { oneLine } from "../text/words.ts";
import { type Branch, closestBranch, findBranch, lineageOf } from "../tree/branch.ts";
import { isSpeck } from "../visibility/pictures.ts";
import { usefulAlt } from "./stand-ins.ts";

/** Words that are not drawn are taken only as far as they could be an icon's name. */
const MAX_NAME_LENGTH = 40;
/** A country's code, in a class or a file's name. */
const FLAG = /(?:\bfi fi-|\bflags?(?:-icon)?[-_/](?:\w+\/)?)([a-z]{2})(?![\w-])/i;
/** In a table, more kinds of picture are of the things that it lists. */
const MAX_KINDS_OF_MARK = 5;
const SPACER = /spacer|pixel|blank|clear|trans|shim/i;

/** The number of each drawing that has no name, by what tells it from others. */
type Shapes = Map<string, number>;

/** `cells` have no text. */
export function nameCellIcons(cells: readonly Branch[]): void {
  const shapes: Shapes = new Map();
  const nameless: Branch[] = [];
  for (const cell of cells) {
    if (cell.controlCount > 0 || findBranch(cell, ({ standIn, tag }) => Boolean(standIn) || tag === "table")) continue;
    const icon = findBranch(cell, (each) => each !== cell && (isDrawnIcon(each) || dotColorOf(each) !== ""));
    const name = icon && (statedName(cell, icon) || flagName(icon) || drawnName(cell, icon, shapes));
    if (name) write(cell, name);
    else if (cell.tag === "td") nameless.push(cell);
  }
  for (const [table, own] of groupBy(nameless, (cell) => closestBranch(cell, ({ tag }) => tag === "table")))
    if (table) nameMarks(table, own, shapes);
}

function write(cell: Branch, name: string): void {
  cell.append(name);
  for (const each of lineageOf(cell)) each.textLength += name.length;
}

/** A table without headers may only lay things out, with pictures for its corners. */
function nameMarks(table: Branch, cells: Branch[], shapes: Shapes): void {
  const hasHeaders = findBranch(table, ({ tag, textLength }) => (tag === "th" || tag === "thead") && textLength > 0) !== null;
  const marked = cells.flatMap((cell) => {
    const mark = markIn(cell);
    return mark && (mark.verdict || hasHeaders) ? { cell, ...mark } : [];
  });
  const counts = groupBy(marked, ({ key }) => key);
  const areSigns = counts.size <= MAX_KINDS_OF_MARK && (counts.size < marked.length || marked.every(({ key }) => key.length === 1));
  for (const { cell, key, verdict } of marked) if (verdict || areSigns) write(cell, verdict ?? numbered(key, shapes));
}

function markIn({ node, branches }: Branch): Mark | null {
  const own = node.style("visibility") === "visible" ? markOn(node) : null;
  if (own) return node.name === "img" && (isSpeck(node) || SPACER.test(fileNameOf(own.key))) ? null : own;
  return branches.length === 1 ? markIn(branches[0]) : null;
}

function numbered(shape: string, shapes: Shapes): string {
  if (!shapes.has(shape)) shapes.set(shape, shapes.size + 1);
  return `(icon ${shapes.get(shape)})`;
}

const drawnName = (cell: Branch, icon: Branch, shapes: Shapes): string =>
  guessedName(cell, icon, shapes) || (dotColorOf(icon) && `(${dotColorOf(icon)} dot)`);

function flagName({ node }: Branch): string {
  const code = FLAG.exec(`${node.attr("class") ?? ""} ${node.attr("src")?.slice(-100) ?? ""}`)?.[1];
  return code ? `(${code.toUpperCase()} flag)` : "";
}

const isDrawnIcon = ({ node, tag, role }: Branch): boolean =>
  (tag === "img" || role === "img" || isIcon(node)) && node.style("visibility") === "visible";

const dotColorOf = ({ node, children }: Branch): string => (children.length === 0 ? dotNameOf(node) : "");

function statedName(cell: Branch, { node, tag }: Branch): string {
  const name = nameFromContent(cell.node) || authoredName(cell.node) || oneLine(node.attr("title") ?? "");
  const isFiller = tag === "img" && name.length > 2 && name === oneLine(node.attr("alt") ?? "") && !usefulAlt(node);
  return name.length > MAX_NAME_LENGTH || isFiller ? "" : name;
}

/** Drawings with no name are numbered by their shape, so that a column of ticks and crosses still shows which rows agree. */
function guessedName(cell: Branch, { node, tag }: Branch, shapes: Shapes): string {
  const words = iconNameIn(cell.node) || drawnNameOf(node);
  const verdict = verdictOf(words);
  if (verdict || tag === "img") return verdict ?? "";
  if (words) return words.length > MAX_NAME_LENGTH ? "" : `(${words} icon)`;
  const shape = shapeOf(node);
  return shape && numbered(shape, shapes);
}
