// What a click would do, as far as the page shows it.
import { isTicked, valueOf } from "../../reader/controls/state.ts";
import type { PageNode } from "../../reader/page/page-node.ts";
import { descendantText } from "../../reader/page/tree.ts";
import { closestBranch, lineageOf, textOf } from "../../reader/tree/branch.ts";
import { type Control, isToggle } from "../../reader/tree/control.ts";
import { modalDialogs } from "../../reader/views/dialogs.ts";
import type { Click } from "../approvals/types.ts";
import type { ShownPage } from "../reading/shown-page.ts";
import { consequenceOf, consequenceOfKey } from "./consequence.ts";

/** With `key`, that key is pressed, and `from` has the focus on the control's behalf. Without, `from` is dropped on the control. */
export type Gesture = "click" | "double_click" | "enter" | { key?: string; from?: Control };

const NEARBY_CHARS = 500;
const MAX_DIALOG_BUTTONS = 4;
const MESSAGE_LABEL = /\b(message|comment|reply|chat)\b/i;
/** How htmx, Turbo and Rails turn a link or a button into a request. */
const HTMX_METHODS = ["post", "put", "patch", "delete"];
const METHOD_ATTRIBUTES = ["data-turbo-method", "data-method"];

export function describeClick(shown: ShownPage, control: Control, gesture: Gesture): Click {
  if (typeof gesture === "object") {
    return gesture.key === undefined ? describeDrop(shown, gesture.from!, control) : describeKey(shown, control, gesture.key, gesture.from);
  }
  const click = describePress(shown, control, gesture === "enter" ? gesture : "click");
  if (gesture === "double_click") return { ...click, label: `${click.label} (twice)` };
  return gesture === "enter" && !control.node.form ? { ...click, reason: click.reason ?? reasonInDialog(shown, control) } : click;
}

/** A drag begins with a press on one thing and ends on another, and a page may act on either. */
function describeDrop(shown: ShownPage, dragged: Control, place: Control): Click {
  const [from, to] = [dragged, { ...place, kind: "button" as const }].map((control) => describePress(shown, control, "click"));
  const reason = to.reason ?? (shown.outline.controls.includes(dragged) ? from.reason : undefined);
  return { ...to, control: "drop", label: `${from.label} → ${to.label}`, reason };
}

/** Only a script gives such a key its meaning, so it is judged as a click on what has the focus, and by what it mostly means. */
function describeKey(shown: ShownPage, control: Control, key: string, holder: Control | undefined): Click {
  const presses = /(Enter|Space)$/.test(key);
  const click = describePress(shown, presses ? control : { ...control, label: "" }, "click");
  const typedIn = holder && holder.kind !== "button" ? describePress(shown, holder, "enter") : undefined;
  const reason = click.reason ?? typedIn?.reason ?? consequenceOfKey(key) ?? (presses ? reasonInDialog(shown, control) : undefined);
  const subject = control.label || (control.branch.tag === "dialog" ? textOf(control.branch, NEARBY_CHARS) : "");
  return { ...(typedIn ?? click), control: "key", label: subject ? `${key} on ${subject}` : key, reason };
}

/** A dialog may take Enter for one of its buttons, wherever the focus is. */
function reasonInDialog(shown: ShownPage, focused: Control): string | undefined {
  const { root, controls } = shown.outline;
  const dialog = closestBranch(focused.branch, ({ tag }) => tag === "dialog") ?? modalDialogs(root)[0];
  const buttons = controls.filter(({ kind, branch, row }) => kind === "button" && !row && closestBranch(branch, (each) => each === dialog));
  return buttons
    .slice(-MAX_DIALOG_BUTTONS)
    .map((button) => describePress(shown, button, "click").reason)
    .find(Boolean);
}

function describePress(shown: ShownPage, control: Control, gesture: "click" | "enter"): Click {
  const { controls } = shown.outline;
  const form = control.node.form;
  const defaultButton = form?.fields().find((field) => field.is("submitButton"));
  const pressed = (gesture === "enter" && controls.find(({ node }) => node === defaultButton)) || control;
  const submits = form !== null && (gesture === "enter" || control.node.is("submitButton"));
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
      : controls.filter((each) => isField(each) && (form ? each.node.form === form : each === control));
  const { method, target } = submits ? submissionOf(form, pressed.node) : scriptedRequestOf(control);

  const reason = consequenceOf({
    control: kind,
    label: pressed.label,
    target,
    method,
    isInForm: form !== null,
    fieldWords: fields.map(({ node, label }) => `${label} ${node.attr("name") ?? ""} ${node.attr("autocomplete") ?? ""}`).join(" "),
    tickedLabels: fields.filter((field) => isToggle(field.kind) && isTicked(field.node)).map(({ label }) => label),
    carriesMessage: (submits || gesture === "enter") && fields.some(holdsMessage),
    nearbyText: nearbyText(pressed),
    pageText: () =>
      [textOf(shown.outline.root), ...[...new Set([shown.content, control.node.document])].map(({ root }) => descendantText(root))].join(
        " ",
      ),
  });
  const filled = fields.map((field) => ({ label: field.label, value: shownValue(field) })).filter(({ value }) => value !== "");
  return {
    url: shown.capture.document.url,
    control: kind,
    label: pressed.distinction ? `${pressed.label} (${pressed.distinction})` : pressed.label,
    target,
    form: submits || filled.length > 0 ? { method: method ?? "script", fields: filled } : undefined,
    reason,
  };
}

function isField({ kind }: Control): boolean {
  return kind !== "link" && kind !== "button";
}

function submissionOf(form: PageNode, submitter: PageNode): { method: string; target: string | undefined } {
  const scripted = htmxRequestOf(submitter) ?? htmxRequestOf(form);
  if (scripted) return scripted;
  const { document } = form;
  const override = form
    .fields()
    .find((field) => field.attr("name") === "_method")
    ?.attr("value");
  const method = (override ?? submitter.attr("formmethod") ?? form.attr("method") ?? "get").toLowerCase();
  return { method, target: document.resolve((submitter.attr("formaction") ?? form.attr("action")) || document.url)?.href };
}

function scriptedRequestOf({ node, target }: Control): { method: string | undefined; target: string | undefined } {
  const method = METHOD_ATTRIBUTES.map((name) => node.attr(name)?.toLowerCase()).find((value) => value && value !== "get");
  return htmxRequestOf(node) ?? { method, target: target ?? undefined };
}

function htmxRequestOf(node: PageNode): { method: string; target: string | undefined } | undefined {
  const method = HTMX_METHODS.find((name) => node.hasAttr(`hx-${name}`));
  return method === undefined ? undefined : { method, target: node.document.resolve(node.attr(`hx-${method}`)!)?.href };
}

function holdsMessage(field: Control): boolean {
  return (
    (field.kind === "textarea" || field.kind === "file" || (field.kind === "input" && MESSAGE_LABEL.test(field.label))) &&
    valueOf(field) !== ""
  );
}

function shownValue(field: Control): string {
  return field.kind === "password" && field.node.value ? "***" : valueOf(field);
}

/** The text of the widest branch round the control that is still short, such as its dialog or its form, less other controls' labels. */
function nearbyText({ branch }: Control): string {
  const widest = lineageOf(branch).findLast((each) => each.textLength <= NEARBY_CHARS) ?? branch;
  return textOf(widest, NEARBY_CHARS, (each) => each.control?.kind === "button" || each.labelOf !== null);
}
