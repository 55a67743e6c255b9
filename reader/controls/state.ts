// What a field holds just now.
import type { Element } from "../../engine/dom/element.ts";
import { isHtml } from "../../engine/dom/node-types.ts";
import { filterDescendants } from "../../engine/dom/tree.ts";
import type { HTMLOptionElement } from "../../engine/html/elements/html-option-element.ts";
import { renderedText } from "../../engine/html/elements/inner-text.ts";
import { textOf } from "../tree/branch.ts";
import { countOf, hasWords, oneLine } from "../text/words.ts";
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

export const optionsOf = (select: Element): HTMLOptionElement[] => filterDescendants(select, (each) => isHtml(each, "option"));
export const optionLabel = (option: HTMLOptionElement): string => oneLine(option.label || option.text);

export function isTicked(element: Element): boolean {
  return isHtml(element, "input") && /checkbox|radio/.test(element.type) ? element.checked : element.attr("aria-checked") === "true";
}

export const isDisabled = (element: Element): boolean => element.matchesState("disabled") || element.attr("aria-disabled") === "true";

export function isReadOnly(element: Element): boolean {
  return (isHtml(element, "input") || isHtml(element, "textarea")) && element.hasAttr("readonly");
}

/** The text in an input, a textarea or an editable region. It may be a password. */
export function typedText(element: Element): string {
  if (isHtml(element, "input") || isHtml(element, "textarea")) return element.value;
  return renderedText(element).trim();
}

/** The value as it may be shown. */
export function valueOf({ kind, element, branch, label, mask }: Control): string {
  if (isToggle(kind)) return isTicked(element) ? "on" : "";
  if (kind === "input" || kind === "textarea") return typedText(element) && (mask ?? typedText(element));
  if (kind === "select") {
    return optionsOf(element)
      .filter((option) => option.selected)
      .map(optionLabel)
      .join(", ");
  }
  if (kind === "file" && isHtml(element, "input")) return element.value.replace(/^.*\\/, "");
  const shown = kind === "button" && opensList(element) ? textOf(branch) : "";
  return label.includes(shown) ? "" : shown;
}

const opensList = (element: Element): boolean => element.attr("role") === "combobox" || element.attr("aria-haspopup") === "listbox";

export function remarksOn(control: Control): string[] {
  const { element, kind } = control;
  const is = (state: string): boolean => element.attr(`aria-${state}`) === "true";
  const remarks = [
    control.distinction,
    kind === "button" && captionApartFromLabel(control),
    kind === "select" && countOf(optionsOf(element).length, "option"),
    element.hasAttr("multiple") && "multiple",
    kind === "input" && formatOf(element),
    kind === "password" && typedText(element) !== "" && "filled",
    (element.hasAttr("required") || is("required")) && !/required|\*/i.test(control.label) && "required",
    is("invalid") && "invalid",
    (element.attr("aria-checked") === "mixed" || (kind === "checkbox" && element.matchesState("indeterminate"))) && "mixed",
    is("selected") && "selected",
    is("pressed") && "pressed",
    (is("expanded") || (element.localName === "summary" && element.parentElement?.hasAttr("open"))) && "expanded",
    isDisabled(element) ? "disabled" : isReadOnly(element) && "read-only",
  ];
  return remarks.filter((remark) => typeof remark === "string" && remark !== "") as string[];
}

/** Words on a button whose accessible name says something else. */
function captionApartFromLabel({ element, branch, label }: Control): string {
  const shown = opensList(element) ? "" : textOf(branch);
  const squeeze = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, "").toLowerCase();
  return hasWords(shown) && !squeeze(label).includes(squeeze(shown)) ? shown : "";
}

function formatOf(input: Element): string {
  const type = input.attr("type")?.toLowerCase() ?? "";
  if (type === "range") return `${parseFloat(input.attr("min") ?? "") || 0} to ${parseFloat(input.attr("max") ?? "") || 100}`;
  return FORMATS.get(type) ?? "";
}
