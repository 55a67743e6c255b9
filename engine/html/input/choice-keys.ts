// The keys that work a list, a group of radios, a slider and a number.
import { computedValue } from "../../css/rendering.ts";
import type { Element } from "../../dom/element.ts";
import { isHtml } from "../../dom/node-types.ts";
import { filterDescendants } from "../../dom/tree.ts";
import { announceChoice, type HTMLInputElement } from "../elements/html-input-element.ts";
import type { HTMLSelectElement } from "../elements/html-select-element.ts";
import { focus } from "../focus/focus.ts";
import { focusableAreaFor } from "../focus/focusable.ts";
import { areInOneGroup } from "../forms/input/radio-groups.ts";
import type { Key } from "./keyboard.ts";
import { fireSyntheticClick } from "./synthetic-click.ts";

const LIST_STEPS: Readonly<Record<string, number | undefined>> = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };
const MIRRORED_KEYS: Readonly<Record<string, string | undefined>> = { ArrowLeft: "ArrowRight", ArrowRight: "ArrowLeft" };
const VALUE_STEPS: Readonly<Record<string, number | undefined>> = { ArrowUp: 1, ArrowRight: 1, ArrowDown: -1, ArrowLeft: -1 };

/** Gives false if the key means nothing to the element. */
export function chooseByKey(element: Element, { key, charCode }: Key): boolean {
  if (isHtml(element, "select")) return chooseOption(element, key, !!charCode);
  if (!isHtml(element, "input") || !element.isMutable) return false;
  const along = (computedValue(element, "direction") === "rtl" && MIRRORED_KEYS[key]) || key;
  if (element.type === "radio") return chooseRadio(element, LIST_STEPS[along]);
  return (element.type === "range" || (element.type === "number" && /^Arrow(Up|Down)$/.test(key))) && stepValue(element, along);
}

function chooseOption(select: HTMLSelectElement, key: string, isCharacter: boolean): boolean {
  const options = select.optionList().filter((option) => option.selected || !option.isDisabled);
  const at = options.findIndex(({ selected }) => selected);
  const step = LIST_STEPS[key];
  if (!step && !isCharacter && key !== "Home" && key !== "End") return false;
  const next = isCharacter
    ? [...options.slice(at + 1), ...options].find(({ label }) => label.toLowerCase().startsWith(key.toLowerCase()))
    : options[step ? at + step : key === "Home" ? 0 : options.length - 1];
  if (!next || next === options[at]) return true;
  select.selectOnly([next]);
  announceChoice(select);
  return true;
}

function chooseRadio(radio: HTMLInputElement, step: number | undefined): boolean {
  if (!step) return false;
  const isPeer = (each: Element): boolean => isHtml(each, "input") && areInOneGroup(radio, each) && focusableAreaFor(each, null) !== null;
  const group = filterDescendants(radio.treeRoot, isPeer);
  const next = group.at((group.indexOf(radio) + step) % group.length);
  if (!next || next === radio) return true;
  focus(next);
  fireSyntheticClick(next, { isTrusted: true });
  return true;
}

function stepValue(input: HTMLInputElement, key: string): boolean {
  const steps = input.allowedSteps!;
  const from = input.value === "" ? null : Number(input.value);
  const [step, tenth] = [VALUE_STEPS[key], (steps.max - steps.min) / 10];
  const leaps: Record<string, number | undefined> = { Home: steps.min, End: steps.max, PageUp: from! + tenth, PageDown: from! - tenth };
  if (!step && leaps[key] === undefined) return false;
  const free = input.type === "range" ? tenth / 10 : 1;
  const to = !step ? leaps[key]! : steps.step ? steps.advance(from, 1, step > 0 ? "up" : "down") : (from ?? 0) + step * free;
  if (to !== null) pickValue(input, String(to));
  return true;
}

/** For a value that is not typed, such as a slider's or a colour well's. */
export function pickValue(input: HTMLInputElement, value: string): void {
  const before = input.value;
  if (input.inputType.mode === "value" && input.isMutable) input.value = value;
  if (input.value !== before) announceChoice(input);
}
