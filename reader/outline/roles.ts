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

/** Within a grid: a box of cells that does not say that it is a row. */
export function isUnmarkedRow(node: PageNode, role: string): boolean {
  const first = role === "" && node.name === "div" ? node.children().find(isNode) : undefined;
  return first !== undefined && /^(gridcell|cell|columnheader|rowheader)$/.test(roleOf(first));
}

function headingFor(node: PageNode): string {
  return interned(`h${node.attr("aria-level")?.match(/^[1-6]$/)?.[0] ?? node.name.match(/^h([1-6])$/)?.[1] ?? 2}`);
}
