// A cell, or a term's definition, that holds only an icon, such as a tick, gives its answer by that icon.
import { authoredName, nameFromContent } from "../controls/accessible-name.ts";
import { iconNameIn, isIcon } from "../controls/icons.ts";
import { dotNameOf } from "../looks/paint.ts";
import { oneLine } from "../text/words.ts";
import { type Branch, findBranch, lineageOf } from "../tree/branch.ts";
import { shapeOf, verdictOf } from "./signs.ts";
import { usefulAlt } from "./stand-ins.ts";

/** Words that are not drawn are taken only as far as they could be an icon's name. */
const MAX_NAME_LENGTH = 40;
/** A country's code, in a class or a file's name. */
const FLAG = /(?:\bfi fi-|\bflags?(?:-icon)?[-_/](?:\w+\/)?)([a-z]{2})(?![\w-])/i;

/** `cells` have no text. */
export function nameCellIcons(cells: readonly Branch[]): void {
  const shapes = new Map<string, number>();
  for (const cell of cells) {
    if (cell.controlCount > 0 || findBranch(cell, ({ standIn, tag }) => Boolean(standIn) || tag === "table")) continue;
    const icon = findBranch(cell, (each) => each !== cell && (isDrawnIcon(each) || dotColorOf(each) !== ""));
    const name = icon && (statedName(cell, icon) || flagName(icon) || drawnName(cell, icon, shapes));
    if (!name) continue;
    cell.append(name);
    for (const each of lineageOf(cell)) each.textLength += name.length;
  }
}

const drawnName = (cell: Branch, icon: Branch, shapes: Map<string, number>): string =>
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
function guessedName(cell: Branch, { node, tag }: Branch, shapes: Map<string, number>): string {
  const words = iconNameIn(cell.node);
  const verdict = verdictOf(words);
  if (verdict || tag === "img") return verdict ?? "";
  if (words) return words.length > MAX_NAME_LENGTH ? "" : `(${words} icon)`;
  const shape = shapeOf(node);
  if (!shape) return "";
  if (!shapes.has(shape)) shapes.set(shape, shapes.size + 1);
  return `(icon ${shapes.get(shape)})`;
}
