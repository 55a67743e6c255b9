import type { ElementView } from "../../engine/dom/element-view.ts";
import { interned } from "../../base/strings.ts";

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

export function roleOf(element: ElementView): string {
  const roles = element.attr("role");
  return roles === null ? "" : interned(roles.trim().split(/\s/, 1)[0].toLowerCase());
}

/** The HTML element that an author would have used for the role. */
export function tagOf(element: ElementView, role: string): string {
  if (role === "") return element.localName;
  if (role === "heading") return headingFor(element);
  return element.localName === "ol" ? "ol" : (TAG_BY_ROLE.get(role) ?? element.localName);
}

function headingFor(element: ElementView): string {
  return interned(`h${element.attr("aria-level")?.match(/^[1-6]$/)?.[0] ?? element.localName.match(/^h([1-6])$/)?.[1] ?? 2}`);
}
