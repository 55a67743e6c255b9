import { interned } from "../../base/strings.ts";
import type { PageNode } from "../page/page-node.ts";
import { isNode } from "../page/tree.ts";

const TAG_BY_ROLE = new Map(
  Object.entries({
    main: "main",
    navigation: "nav",
    complementary: "aside",
    article: "article",
    dialog: "dialog",
    alertdialog: "dialog",
    list: "ul",
    listitem: "li",
    table: "table",
    grid: "table",
    treegrid: "table",
    row: "tr",
    cell: "td",
    gridcell: "td",
    columnheader: "th",
    rowheader: "th",
  }),
);

const CELL_ROLE = /^(gridcell|cell|columnheader|rowheader)$/;

export function roleOf(node: PageNode): string {
  const roles = node.attr("role");
  return roles === null ? "" : interned(roles.trim().split(/\s/, 1)[0].toLowerCase());
}

/** The HTML element that an author would have used for the role. */
export function tagOf(node: PageNode, role: string): string {
  if (role === "") return node.name;
  if (role === "heading") return headingFor(node);
  return node.name === "ol" ? "ol" : (TAG_BY_ROLE.get(role) ?? node.name);
}

/** A grid may draw its rows in tables, or the cells of each row. */
function isPartOfGrid(table: PageNode, awaitsRows: boolean): boolean {
  const last = table.children().findLast(isNode);
  const row = last?.name === "tr" ? last : last?.children().find(isNode);
  const cell = row?.children().find(isNode);
  return cell !== undefined && (roleOf(row!) === "row" ? awaitsRows : CELL_ROLE.test(roleOf(cell)));
}

/** `awaitsRows` is true in a table, outside its rows. A grid that is a tab's panel has only its groups of rows to be known by. */
export function tagInPlace(node: PageNode, role: string, awaitsRows: boolean): string {
  if (node.name === "table" && (role === "presentation" || role === "none") && isPartOfGrid(node, awaitsRows)) return "div";
  if (awaitsRows) return isUnmarkedRow(node, role) ? "tr" : tagOf(node, role);
  return role === "rowgroup" ? "table" : tagOf(node, role);
}

/** Within a grid: a box of cells that does not say that it is a row, and is no column. */
function isUnmarkedRow(node: PageNode, role: string): boolean {
  const [first, second = first] = role === "" && node.name === "div" ? node.children().filter(isNode) : [];
  if (first === undefined || !CELL_ROLE.test(roleOf(first))) return false;
  return first.attr("aria-rowindex") === second.attr("aria-rowindex") || !second.hasAttr("aria-rowindex");
}

function headingFor(node: PageNode): string {
  return interned(`h${node.attr("aria-level")?.match(/^[1-6]$/)?.[0] ?? node.name.match(/^h([1-6])$/)?.[1] ?? 2}`);
}
