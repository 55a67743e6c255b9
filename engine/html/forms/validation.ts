// https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#constraints
import { fireEvent } from "../../dom/events/dispatch.ts";
import { isHtml } from "../../dom/node-types.ts";
import { findAncestor } from "../../dom/tree.ts";
import { stripAndCollapseWhitespace } from "../../../base/strings.ts";
import type { HTMLElement } from "../elements/html-element.ts";
import { focus } from "../focus/focus.ts";
import type { Entry } from "./form-data.ts";
import { labelsOf } from "./labels.ts";

/** Each way to be invalid, most telling first, with Lectern's own words for it. */
export const FLAWS = [
  "customError",
  "badInput",
  "valueMissing",
  "typeMismatch",
  "patternMismatch",
  "tooLong",
  "tooShort",
  "rangeUnderflow",
  "rangeOverflow",
  "stepMismatch",
] as const;
export type Flaw = (typeof FLAWS)[number];

const FIELDS_REPORTED = 5;

/** What is wrong with a control, each with the message that a person would be shown. */
export type Flaws = Partial<Record<Flaw, string>>;

/** What a form needs of a listed element, built in or custom. */
export interface FormControl {
  /** What to give `restoreState` when the document is gone back to. Null if there is nothing to keep. */
  saveState?(): string[] | null;
  restoreState?(state: string[]): void;
  readonly willValidate: boolean;
  flaws(): Flaws;
  /** What it sends under its name. */
  formEntries(name: string, encoding: string): Entry[];
  resetControl(): void;
}

export function isBarredFromValidation(element: HTMLElement): boolean {
  return element.isDisabled || findAncestor(element, (ancestor) => isHtml(ancestor, "datalist")) !== null;
}

function firstFlaw(control: FormControl | null): { flaw: Flaw; message: string } | null {
  const flaws = control?.willValidate ? control.flaws() : {};
  const flaw = FLAWS.find((each) => flaws[each] !== undefined);
  return flaw ? { flaw, message: flaws[flaw]! } : null;
}

export function isInvalid(element: HTMLElement): boolean {
  return firstFlaw(element.formControl) !== null;
}

export function matchesValidity(control: FormControl | null, valid: boolean): boolean {
  return (control?.willValidate ?? false) && (firstFlaw(control) === null) === valid;
}

export function validationMessageOf(control: FormControl): string {
  return firstFlaw(control)?.message ?? "";
}

/**
 * Fires `invalid` at each control that is. With `report`, the agent is told, as a person would be by the browser's bubble.
 * https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#interactively-validate-the-constraints
 */
export function validate(controls: readonly HTMLElement[], { report }: { report: boolean }): boolean {
  const invalid = controls.filter(isInvalid);
  const unhandled = invalid.filter((control) => fireEvent(control, "invalid", { cancelable: true }));
  if (report && unhandled.length) focus(unhandled[0]);
  if (report) for (const control of invalid.slice(0, FIELDS_REPORTED)) reportInvalid(control);
  return invalid.length === 0;
}

function reportInvalid(control: HTMLElement): void {
  const found = firstFlaw(control.formControl);
  if (!found) return;
  control.relevantScope?.report({ kind: "invalid-field", ...found, field: fieldName(control) });
}

function fieldName(control: HTMLElement): string {
  const attributes = ["placeholder", "title", "name", "id"].map((name) => control.attr(name));
  const names = [control.attr("aria-label"), labelsOf(control)[0]?.textContent, ...attributes];
  return names.map((name) => stripAndCollapseWhitespace(name ?? "")).find(Boolean) ?? control.localName;
}
