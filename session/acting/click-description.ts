// What a click would do, as far as the page shows it.
import type { Element } from "../../engine/dom/element.ts";
import { isHtml, isHtmlElement } from "../../engine/dom/node-types.ts";
import { descendantText } from "../../engine/dom/tree.ts";
import type { HTMLFormElement } from "../../engine/html/elements/html-form-element.ts";
import { isSubmitButton } from "../../engine/html/forms/entry-list.ts";
import { formOwner } from "../../engine/html/forms/form-owner.ts";
import { type Control, isToggle } from "../../reader/tree/control.ts";
import { isTicked, typedText, valueOf } from "../../reader/controls/state.ts";
import { lineageOf, textOf } from "../../reader/tree/branch.ts";
import { consequenceOf } from "./consequence.ts";
import type { Click } from "../approvals/types.ts";
import type { ShownPage } from "../reading/shown-page.ts";

export type Gesture = "click" | "enter";

const NEARBY_CHARS = 500;
const MESSAGE_LABEL = /\b(message|comment|reply|chat)\b/i;
/** How htmx, Turbo and Rails turn a link or a button into a request. */
const HTMX_METHODS = ["post", "put", "patch", "delete"];
const METHOD_ATTRIBUTES = ["data-turbo-method", "data-method"];

export function describeClick(shown: ShownPage, control: Control, gesture: Gesture): Click {
  const { controls } = shown.outline;
  const form = formOf(control.element);
  // Enter presses the form's first button.
  const pressed = (gesture === "enter" && form && controls.find(({ element }) => element === form.defaultButton)) || control;
  const submits = form !== null && (gesture === "enter" || (isHtmlElement(control.element) && isSubmitButton(control.element)));
  const kind =
    control.kind === "link"
      ? "link"
      : isToggle(control.kind) && gesture === "click"
        ? "checkbox"
        : pressed.kind === "button"
          ? "button"
          : "enter";
  const fields =
    kind === "link" || kind === "checkbox"
      ? []
      : controls.filter((each) => isField(each) && (form ? formOf(each.element) === form : each === control));
  const { method, target } = submits ? submissionOf(form, pressed.element) : scriptedRequestOf(control);

  const reason = consequenceOf({
    control: kind,
    label: pressed.label,
    target,
    method,
    isInForm: form !== null,
    fieldWords: fields
      .map(({ element, label }) => `${label} ${element.attr("name") ?? ""} ${element.attr("autocomplete") ?? ""}`)
      .join(" "),
    tickedLabels: fields.filter((field) => isToggle(field.kind) && isTicked(field.element)).map(({ label }) => label),
    carriesMessage: (submits || gesture === "enter") && fields.some(holdsMessage),
    nearbyText: nearbyText(pressed),
    pageText: () =>
      [textOf(shown.outline.root), ...[...new Set([shown.content, control.element.nodeDocument])].map(descendantText)].join(" "),
  });
  const filled = fields.map((field) => ({ label: field.label, value: shownValue(field) })).filter(({ value }) => value !== "");
  return {
    url: shown.document.URL,
    control: kind,
    label: pressed.distinction ? `${pressed.label} (${pressed.distinction})` : pressed.label,
    target,
    form: submits || filled.length > 0 ? { method: method ?? "script", fields: filled } : undefined,
    reason,
  };
}

function formOf(element: Element): HTMLFormElement | null {
  return isHtmlElement(element) && !isHtml(element, "a") ? formOwner(element) : null;
}

function isField({ kind }: Control): boolean {
  return kind !== "link" && kind !== "button";
}

function submissionOf(form: HTMLFormElement, submitter: Element): { method: string; target: string | undefined } {
  const scripted = htmxRequestOf(submitter) ?? htmxRequestOf(form);
  if (scripted) return scripted;
  const document = form.nodeDocument;
  const override = form
    .listedControls()
    .find((field) => field.attr("name") === "_method")
    ?.attr("value");
  const method = (override ?? submitter.attr("formmethod") ?? form.attr("method") ?? "get").toLowerCase();
  return { method, target: document.parseUrl((submitter.attr("formaction") ?? form.attr("action")) || document.URL)?.href };
}

function scriptedRequestOf({ element, target }: Control): { method: string | undefined; target: string | undefined } {
  const method = METHOD_ATTRIBUTES.map((name) => element.attr(name)?.toLowerCase()).find((value) => value && value !== "get");
  return htmxRequestOf(element) ?? { method, target: target ?? undefined };
}

function htmxRequestOf(element: Element): { method: string; target: string | undefined } | undefined {
  const method = HTMX_METHODS.find((name) => element.hasAttr(`hx-${name}`));
  return method === undefined ? undefined : { method, target: element.nodeDocument.parseUrl(element.attr(`hx-${method}`)!)?.href };
}

function holdsMessage(field: Control): boolean {
  return (
    (field.kind === "textarea" || field.kind === "file" || (field.kind === "input" && MESSAGE_LABEL.test(field.label))) &&
    valueOf(field) !== ""
  );
}

function shownValue(field: Control): string {
  return field.kind === "password" && typedText(field.element) ? "***" : valueOf(field);
}

/** The text of the widest branch round the control that is still short, such as its dialog or its form, less other controls' labels. */
function nearbyText({ branch }: Control): string {
  const widest = lineageOf(branch).findLast((each) => each.textLength <= NEARBY_CHARS) ?? branch;
  return textOf(widest, NEARBY_CHARS, (each) => each.control?.kind === "button" || each.labelOf !== null);
}
