import { isHtml } from "../../dom/node-types.ts";
import { directionOf } from "../directionality.ts";
import type { HTMLElement } from "../elements/html-element.ts";
import type { Entry } from "./form-data.ts";
import { SubmittableElement } from "./listed-element.ts";
import { isBarredFromValidation } from "./validation.ts";

// https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#constructing-the-form-data-set
export function entriesOf(controls: readonly HTMLElement[], submitter: HTMLElement | null, encoding: string): Entry[] {
  const sent = controls.filter((control) => (control === submitter || !isSubmitButton(control)) && !isBarredFromValidation(control));
  const entries = sent.flatMap((control) => controlEntries(control, encoding));
  return entries.map(([name, value]) => [name.toWellFormed(), typeof value === "string" ? value.toWellFormed() : value]);
}

export function isSubmitButton(element: HTMLElement): element is SubmittableElement {
  return element instanceof SubmittableElement && element.isSubmitButton;
}

function controlEntries(control: HTMLElement, encoding: string): Entry[] {
  const name = control.attr("name") ?? "";
  const needsName = control instanceof SubmittableElement && !(isHtml(control, "input") && control.type === "image");
  if (needsName && !name) return [];
  const entries = control.formControl!.formEntries(name, encoding);
  const dirname = control.attr("dirname");
  const hasDirection = isHtml(control, "textarea") || (isHtml(control, "input") && control.hasDirectionalValue);
  return dirname && hasDirection && entries.length ? [...entries, [dirname, directionOf(control)]] : entries;
}
