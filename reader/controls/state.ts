// What a field holds just now.
import { parseNumber } from "../../base/typing.ts";
import type { PageNode } from "../page/page-node.ts";
import { countOf, isPlainNumber, oneLine, says, shorten } from "../text/words.ts";
import { closestBranch, findBranch, textOf, type Branch } from "../tree/branch.ts";
import { isToggle, type Control } from "../tree/control.ts";
import {
  firstBranchesOf,
  hasInvalidClass,
  hasRedBorder,
  hasSelectedClass,
  isActiveItem,
  isCurrent,
  looksDisabled,
  looksSelected,
} from "./drawn-states.ts";
import { placeOfHandle } from "./handles.ts";
import { isListWithoutTyping, isRangeRole, opensList } from "./kinds.ts";
import { stateOfSwitch } from "./switches.ts";
import { remarkOnTaken } from "./taken.ts";
import { stateOfBox } from "./ticked-boxes.ts";
import { levelOf, treeItemOf } from "./tree-items.ts";
import { distinctionsAmong, optionName, optionsOf } from "./options.ts";

const MAX_REMARK_LENGTH = 60;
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

/** A placeholder such as "DD/MM/YYYY" or "XXX-XXX". */
export const MASK = /^\(?([DMYHXJTA#])\1{0,3}\)?(?: ?[/.: -] ?([DMYHSXJTA#])\2{0,3}){1,5}$/i;
const DATE = /^\d{1,4}([/.-])\d\d?\1\d{1,4}$/;

export function isTicked(node: PageNode): boolean {
  if (node.name === "input" && /^(checkbox|radio)$/i.test(node.attr("type") ?? "")) return node.is("checked");
  return node.hasAttr("aria-checked") ? node.attr("aria-checked") === "true" : (stateOfSwitch(node) ?? stateOfBox(node)) === true;
}

export const isDisabled = (node: PageNode): boolean => node.is("disabled") || node.attr("aria-disabled") === "true";

// https://html.spec.whatwg.org/multipage/input.html#the-readonly-attribute
export function isReadOnly(node: PageNode): boolean {
  if (!node.hasAttr("readonly")) return false;
  return node.name === "textarea" || (node.name === "input" && !/^(checkbox|radio|range|color|file)$/i.test(node.attr("type") ?? ""));
}

/** The value as it may be shown. */
export function valueOf({ kind, node, branch, label, mask }: Control): string {
  if (isToggle(kind)) return isTicked(node) ? "on" : "";
  if (isScriptedRange(node)) return oneLine(node.attr("aria-valuenow") ?? node.attr("aria-valuetext") ?? "");
  if (kind === "textarea" && (branch.isConcealed || showsPlaceholder(node))) return "";
  if (kind === "input" || kind === "textarea" || isListWithoutTyping(node)) return node.value && (mask ?? node.value);
  if (kind === "select") return chosenIn(optionsOf(node)).join(", ");
  if (kind === "file") return node.value.replace(/^.*\\/, "");
  const shown = kind === "button" && opensList(node) ? textOf(branch) : "";
  return label.includes(shown) ? "" : shown;
}

function chosenIn(options: PageNode[]): string[] {
  const distinctions = distinctionsAmong(options);
  return options.filter((option) => option.is("selected")).map((option) => optionName(option, distinctions));
}

/** An empty editor may draw its prompt as text of its own. */
const showsPlaceholder = (node: PageNode): boolean =>
  node.name !== "textarea" && node.hasAttr("aria-placeholder") && oneLine(node.value) === oneLine(node.attr("aria-placeholder")!);

const isScriptedRange = (node: PageNode): boolean => isRangeRole(node.attr("role")) && node.name !== "input" && !node.is("editingHost");

export function remarksOn(control: Control): string[] {
  const { node, kind } = control;
  const item = treeItemOf(control);
  const stateOf = (state: string): string | null => node.attr(`aria-${state}`) ?? item?.node.attr(`aria-${state}`) ?? null;
  const is = (state: string): boolean => stateOf(state) === "true";
  const remarks = [
    control.distinction,
    (kind === "button" || isToggle(kind)) && captionApartFromLabel(control),
    isListWithoutTyping(node) && node.value === "" && promptOf(control),
    kind === "textarea" && control.branch.isConcealed && "editor",
    kind === "input" && spokenValueOf(node),
    kind === "select" && countOf(optionsOf(node).length, "option"),
    node.hasAttr("multiple") && "multiple",
    kind === "input" && formatOf(control),
    kind === "password" && node.value !== "" && "filled",
    (node.hasAttr("required") || is("required")) && !/required|\*/i.test(control.label) && "required",
    is("invalid") || (kind !== "button" && hasInvalidClass(node.classes)) ? "invalid" : hasRedBorder(control) && "red border",
    (node.attr("aria-checked") === "mixed" || (kind === "checkbox" && node.is("indeterminate"))) && "mixed",
    (is("selected") || isInSelectedRow(control) || looksSelected(control)) && "selected",
    remarkOnTaken(control),
    kind === "button" && placeOfHandle(node),
    kind !== "input" && sortOf(control),
    is("pressed") && "pressed",
    (is("expanded") || (node.name === "summary" && node.parent?.hasAttr("open"))) && "expanded",
    item && stateOf("expanded") === "false" && "collapsed",
    item && levelOf(item),
    isDisabled(node) || looksDisabled(control) ? "disabled" : kind !== "button" && isReadOnly(node) && "read-only",
    kind === "input" && isReadOnly(node) && !isDisabled(node) && opensPicker(node) && "press to choose",
  ];
  return remarks.filter((remark) => typeof remark === "string" && remark !== "" && !isSaidBy(control.label, remark)) as string[];
}

const isSaidBy = (label: string, remark: string): boolean =>
  label.endsWith(`(${remark})`) || (remark.startsWith("sorted ") && label.endsWith(remark));

/** Words on a button whose accessible name says something else. */
function captionApartFromLabel({ node, branch, label }: Control): string {
  const shown = opensList(node) ? "" : textOf(branch);
  if (shown === label) return "";
  // One or two letters before the name are its icon.
  return says(label, shown) || says(label, shown.replace(/^\p{L}{1,2} /u, "")) ? "" : shown;
}

/** What an empty list says in place of a choice. */
function promptOf({ node, branch, label }: Control): string {
  const isPrompt = (each: Branch): boolean => /placeholder/i.test(`${each.node.attr("id")} ${each.node.attr("class")}`);
  const drawn = firstBranchesOf(branch.parent).find(isPrompt);
  const prompt = shorten(oneLine(node.attr("placeholder") ?? "") || (drawn ? textOf(drawn, MAX_REMARK_LENGTH) : ""), MAX_REMARK_LENGTH);
  return prompt === label ? "" : prompt;
}

/** Words for a slider's number, such as "Medium" or "12 knots". */
function spokenValueOf(node: PageNode): string {
  const words = node.is("editingHost") ? "" : shorten(oneLine(node.attr("aria-valuetext") ?? ""), MAX_REMARK_LENGTH);
  return /\p{L}/u.test(words) && node.hasAttr("aria-valuenow") ? words : "";
}

export function remarkOnLink(link: Control): string | null {
  const { node, target, branch } = link;
  const leadsNowhere = target !== null && /#$|^javascript:/.test(target);
  const isTab = (isPlainNumber(link.label) || ((leadsNowhere || link.isInPage) && branch.parent?.tag === "li")) && isActiveItem(branch);
  const isChosenTab = branch.parent?.role === "tab" && branch.parent.node.attr("aria-selected") === "true";
  const isSelected = isTab || isChosenTab || isCurrent(node) || (leadsNowhere && hasSelectedClass(node.classes));
  return isSelected ? "selected" : isDisabled(node) || looksDisabled(link) ? "disabled" : remarkOnTaken(link) || null;
}

/** For the words that stand for a row. */
function isInSelectedRow({ kind, branch }: Control): boolean {
  const row = kind === "button" && branch.tag === "" ? closestBranch(branch, ({ tag }) => tag === "tr") : null;
  return row?.node.attr("aria-selected") === "true" && findBranch(row, (each) => each.control?.kind === "button") === branch;
}

function sortOf({ branch }: Control): string {
  const order = branch.textLength > 0 ? closestBranch(branch, ({ tag }) => tag === "th")?.node.attr("aria-sort") : null;
  return order === "ascending" || order === "descending" ? `sorted ${order}` : "";
}

const opensPicker = (node: PageNode): boolean =>
  node.hasAttr("aria-haspopup") ||
  (node.document.runsScripts && /(date|time)-?picker/i.test(node.attr("class") ?? "")) ||
  (node.takesClicks && (node.value === "" || /date|time|pick/i.test(node.attr("class") ?? "")));

// https://html.spec.whatwg.org/multipage/input.html#range-state-(type=range)
export function endsOfSlider(input: PageNode): [least: number, most: number] {
  const least = parseNumber(input.attr("min") ?? "") ?? 0;
  return [least, Math.max(least, parseNumber(input.attr("max") ?? "") ?? 100)];
}

function formatOf({ node: input, label }: Control): string {
  const type = input.attr("type")?.toLowerCase() ?? "";
  if (isRangeRole(input.attr("role")) && type !== "range") {
    const [least, most] = ["min", "max"].map((end) => parseFloat(input.attr(`aria-value${end}`) ?? ""));
    return least <= most && most < Number.MAX_SAFE_INTEGER ? `${least} to ${most}` : "";
  }
  if (type === "range") return endsOfSlider(input).join(" to ");
  const placeholder = oneLine(input.attr("placeholder") ?? "");
  const shown = MASK.test(placeholder) ? placeholder : DATE.test(placeholder) ? `as in ${placeholder}` : "";
  return FORMATS.get(type) ?? (input.value === "" && !label.includes(placeholder) ? shown : "");
}
