// What a field holds just now.
import type { PageNode } from "../page/page-node.ts";
import { descendantText, filterDescendants } from "../page/tree.ts";
import { countOf, hasWords, oneLine } from "../text/words.ts";
import { textOf } from "../tree/branch.ts";
import { isToggle, type Control } from "../tree/control.ts";

const FORMATS = new Map(
  Object.entries({
    date: "YYYY-MM-DD",
    time: "HH:MM",
    month: "YYYY-MM",
    week: "YYYY-Www",
    "datetime-local": "YYYY-MM-DDTHH:MM",
    color: "#rrggbb",
  }),
);

export const optionsOf = (select: PageNode): PageNode[] => filterDescendants(select, ({ name }) => name === "option");
export const optionLabel = (option: PageNode): string => oneLine(option.attr("label") || descendantText(option));

export function isTicked(node: PageNode): boolean {
  return node.name === "input" && /^(checkbox|radio)$/i.test(node.attr("type") ?? "")
    ? node.is("checked")
    : node.attr("aria-checked") === "true";
}

export const isDisabled = (node: PageNode): boolean => node.is("disabled") || node.attr("aria-disabled") === "true";

export function isReadOnly(node: PageNode): boolean {
  return (node.name === "input" || node.name === "textarea") && node.hasAttr("readonly");
}

/** The value as it may be shown. */
export function valueOf({ kind, node, branch, label, mask }: Control): string {
  if (isToggle(kind)) return isTicked(node) ? "on" : "";
  if (kind === "input" || kind === "textarea") return node.value && (mask ?? node.value);
  if (kind === "select") {
    return optionsOf(node)
      .filter((option) => option.is("selected"))
      .map(optionLabel)
      .join(", ");
  }
  if (kind === "file") return node.value.replace(/^.*\\/, "");
  const shown = kind === "button" && opensList(node) ? textOf(branch) : "";
  return label.includes(shown) ? "" : shown;
}

const opensList = (node: PageNode): boolean => node.attr("role") === "combobox" || node.attr("aria-haspopup") === "listbox";

export function remarksOn(control: Control): string[] {
  const { node, kind } = control;
  const is = (state: string): boolean => node.attr(`aria-${state}`) === "true";
  const remarks = [
    control.distinction,
    kind === "button" && captionApartFromLabel(control),
    kind === "select" && countOf(optionsOf(node).length, "option"),
    node.hasAttr("multiple") && "multiple",
    kind === "input" && formatOf(node),
    kind === "password" && node.value !== "" && "filled",
    (node.hasAttr("required") || is("required")) && !/required|\*/i.test(control.label) && "required",
    is("invalid") && "invalid",
    (node.attr("aria-checked") === "mixed" || (kind === "checkbox" && node.is("indeterminate"))) && "mixed",
    is("selected") && "selected",
    is("pressed") && "pressed",
    (is("expanded") || (node.name === "summary" && node.parent?.hasAttr("open"))) && "expanded",
    isDisabled(node) ? "disabled" : isReadOnly(node) && "read-only",
  ];
  return remarks.filter((remark) => typeof remark === "string" && remark !== "") as string[];
}

/** Words on a button whose accessible name says something else. */
function captionApartFromLabel({ node, branch, label }: Control): string {
  const shown = opensList(node) ? "" : textOf(branch);
  const squeeze = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, "").toLowerCase();
  return hasWords(shown) && !squeeze(label).includes(squeeze(shown)) ? shown : "";
}

function formatOf(input: PageNode): string {
  const type = input.attr("type")?.toLowerCase() ?? "";
  if (type === "range") return `${parseFloat(input.attr("min") ?? "") || 0} to ${parseFloat(input.attr("max") ?? "") || 100}`;
  return FORMATS.get(type) ?? "";
}
