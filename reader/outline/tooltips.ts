// Most tooltips repeat what is drawn, and are left out. These say what it does not.
import { oneLine } from "../text/words.ts";
import type { Branch } from "../tree/branch.ts";

const LEAST_KEPT = 5;
const MAX_NAME_LENGTH = 200;
const NAME = /^\p{Lu}\S+ \p{Lu}\S+$/u;
const STATE = /^\p{L}[\p{L} -]{1,20}$/u;

/** Call once a branch's content is known, and before its totals are. */
export function addTooltip(branch: Branch): void {
  const { node, tag, children } = branch;
  const [text = ""] = children;
  if (children.length > 1 || typeof text !== "string" || text.length > MAX_NAME_LENGTH) return;
  const tooltip = node.attr("title") ?? (tag === "td" && !text.trim() ? node.attr("aria-label") : null);
  if (tooltip === null || tooltip.length > MAX_NAME_LENGTH || node.style("visibility") !== "visible") return;
  const words =
    withWholeName(text, oneLine(tooltip)) ??
    withNameOfInitials(text, oneLine(tooltip), tag) ??
    (tag === "td" ? withState(text, oneLine(tooltip)) : null);
  if (words) branch.children = [words];
}

/** A server may cut a name short to fit. */
function withWholeName(text: string, tooltip: string): string | null {
  const [, before, kept = "", after] = /^(\s*)(.*?) ?(?:…|\.\.\.)(\s*)$/.exec(text) ?? [];
  return kept.length >= LEAST_KEPT && tooltip.startsWith(kept) ? before + tooltip + after : null;
}

/** In place of a person's picture. An abbreviation means its letters. */
function withNameOfInitials(text: string, tooltip: string, tag: string): string | null {
  const isShort = tag !== "abbr" && tag !== "th" && /^\p{Lu}{2}$/u.test(text.trim()) && NAME.test(tooltip);
  return isShort && tooltip[0] + tooltip[tooltip.indexOf(" ") + 1] === text.trim() ? text.replace(/\S+/, () => tooltip) : null;
}

/** A calendar or a timetable draws a cell's state as its colour. */
function withState(text: string, tooltip: string): string | null {
  if (!STATE.test(tooltip) || !/^\d{0,2}$/.test(text.trim())) return null;
  return text.trim() ? `${text.trim()} (${tooltip})` : tooltip;
}
