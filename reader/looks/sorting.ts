// A table may show what it is sorted by with only an icon in that column's header, or a class.
import { iconOrSignIn, mayBeIcon } from "../controls/icons.ts";
import { type Branch, findBranch, hasOwnText } from "../tree/branch.ts";
import { cellsOf } from "../tree/cells.ts";

const SORTED = /(?:^|[-_])(asc|desc)(?:ending)?$/i;
const POINTING = /^(?:(?:long )?arrow|chevron|caret|angle|sort|triangle)\b.*?\b(up|down|asc|desc)(?:ward|ending)?\b(?!.*\b(up|down)\b)/;
const MARKS: Readonly<Record<string, string>> = { asc: "sorted ascending", desc: "sorted descending", up: "↑", down: "↓" };

/** For a row of headers. */
export function markSorting(row: Branch): void {
  const headers = cellsOf(row).filter(({ textLength }) => textLength > 0);
  if (headers.length < 2 || headers.some(({ tag, node }) => tag !== "th" || node.hasAttr("aria-sort"))) return;
  const marks = headers.map(markOf);
  const at = marks.findIndex(Boolean);
  const words = marks.filter(Boolean).length === 1 ? findBranch(headers[at], hasOwnText) : null;
  if (words) words.look = marks[at];
}

function markOf(header: Branch): string {
  const stated = header.node.classes.names.map((name) => SORTED.exec(name)?.[1]).find(Boolean);
  // "desc" is short for a description too.
  const isMeant = stated && header.controlCount > 0 && (stated.toLowerCase() === "asc" || /sort|order/i.test(header.node.attr("class")!));
  const icon = isMeant ? null : findBranch(header, ({ node }) => mayBeIcon(node) && node.style("visibility") === "visible");
  const way = isMeant ? stated.toLowerCase() : icon && POINTING.exec(iconOrSignIn(icon.node))?.[1];
  return way ? MARKS[way] : "";
}
