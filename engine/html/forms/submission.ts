// https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#form-submission-algorithm
import { labelToName } from "@exodus/bytes/encoding-lite.js";
import { dispatch } from "../../dom/events/dispatch.ts";
import { isHtml } from "../../dom/node-types.ts";
import { findAncestor } from "../../dom/tree.ts";
import { splitOnWhitespace } from "../../../base/strings.ts";
import { isHttp } from "../../url/href.ts";
import type { HTMLElement } from "../elements/html-element.ts";
import type { HTMLFormElement } from "../elements/html-form-element.ts";
import { SubmitEvent } from "../events/submit-event.ts";
import { fireSyntheticClick } from "../input/synthetic-click.ts";
import { FORM_ENCTYPES, FORM_METHODS, keywordOf } from "../keywords.ts";
import { isUserActing, keepsOpener, linkReferrerPolicy, targetOf } from "../links.ts";
import { findNavigable, type LinkNavigation } from "../navigation/targets.ts";
import { encodeEntries, urlencode } from "./encodings.ts";
import { SubmittableElement } from "./listed-element.ts";

const firingSubmit = new WeakSet<HTMLFormElement>();
/** By form, then by target. */
const plannedNavigations = new WeakMap<HTMLFormElement, Map<string, LinkNavigation>>();

function canNavigate(form: HTMLFormElement): boolean {
  const window = form.nodeDocument.defaultView;
  if (!form.isConnected || !window) return false;
  if (window.navigable.allows("forms")) return true;
  window.report({ kind: "form-sandboxed" });
  return false;
}

/** Submits as a button does: the form is validated, and the page may cancel. */
export function requestSubmission(form: HTMLFormElement, submitter: HTMLElement | null): void {
  if (!canNavigate(form) || form.isGatheringEntries || firingSubmit.has(form)) return;
  firingSubmit.add(form);
  try {
    if (!passesValidation(form, submitter)) return;
    if (!dispatch(form, new SubmitEvent("submit", { bubbles: true, cancelable: true, submitter }))) return;
  } finally {
    firingSubmit.delete(form);
  }
  plannedNavigations.delete(form);
  sendForm(form, submitter);
}

function passesValidation(form: HTMLFormElement, submitter: HTMLElement | null): boolean {
  for (const control of form.listedControls()) {
    if (!(control instanceof SubmittableElement) || control.hasUserValidity) continue;
    control.hasUserValidity = true;
    control.stateChanged();
  }
  return form.hasAttr("novalidate") || submitter?.hasAttr("formnovalidate") || form.reportValidity();
}

export function sendForm(form: HTMLFormElement, submitter: HTMLElement | null): void {
  const encoding = pickEncoding(form);
  const entries = canNavigate(form) && form.constructEntryList(submitter, encoding);
  if (!entries || !canNavigate(form)) return;

  /** Where a setting is read: a submit button's `formmethod` overrides the form's `method`. */
  const source = (name: string): [HTMLElement, string] => (submitter?.hasAttr(`form${name}`) ? [submitter, `form${name}`] : [form, name]);
  const method = keywordOf(...source("method"), FORM_METHODS, "get");
  if (method === "dialog") return closeDialog(form, submitter);

  const document = form.nodeDocument;
  const url = document.parseUrl((submitter?.attr("formaction") ?? form.attr("action")) || document.URL);
  if (!url) return;
  const enctype = keywordOf(...source("enctype"), FORM_ENCTYPES, FORM_ENCTYPES[0]);
  const isPost = method === "post" && isHttp(url.href);
  if (method === "get" && url.protocol !== "javascript:") url.search = `?${urlencode(entries, encoding)}`;
  const target = targetOf(form, submitter?.attr("formtarget") ?? form.attr("target"));
  planNavigation(form, {
    url: url.href,
    target,
    keepsOpener: keepsOpener(form, target),
    isForm: true,
    replace: !target && !document.defaultView!.loadState.hasLoaded && !isUserActing(form),
    element: submitter ?? form,
    isByUser: isUserActing(form),
    entries: isPost ? entries : undefined,
    post: isPost ? encodeEntries(entries, enctype, encoding) : undefined,
    referrerPolicy: linkReferrerPolicy(form),
  });
}

/**
 * The request waits for a task, so that a form which is submitted twice by one click is sent once.
 * https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#plan-to-navigate
 */
function planNavigation(form: HTMLFormElement, navigation: LinkNavigation & { target: string }): void {
  const window = form.nodeDocument.defaultView!;
  const navigable = findNavigable(window.navigable, navigation.target);
  const pendingBefore = navigable?.pendingUrl;
  plannedNavigations.set(form, (plannedNavigations.get(form) ?? new Map()).set(navigation.target, navigation));
  window.queueTask(() => {
    const planned = plannedNavigations.get(form);
    if (planned?.get(navigation.target) !== navigation) return;
    planned.delete(navigation.target);
    // As in Chromium, a script that has set the location since then wins.
    if (!navigable?.pendingUrl || navigable.pendingUrl === pendingBefore) window.navigateTo(navigation);
  });
}

// https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#picking-an-encoding-for-the-form
function pickEncoding(form: HTMLFormElement): string {
  const labels = splitOnWhitespace(form.attr("accept-charset")?.replaceAll(",", " ") ?? form.nodeDocument.characterSet);
  const encoding = labels.map(labelToName).find(Boolean);
  return encoding && !/^(UTF-16|replacement)/.test(encoding) ? encoding : "UTF-8";
}

function closeDialog(form: HTMLFormElement, submitter: HTMLElement | null): void {
  const result = isHtml(submitter, "input") && submitter.type === "image" ? "0,0" : submitter?.attr("value");
  findAncestor(form, (element) => isHtml(element, "dialog"))?.close(result ?? undefined);
}

// https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#implicit-submission
export function submitImplicitly(form: HTMLFormElement): void {
  const button = form.defaultButton;
  if (button) {
    if (!button.isDisabled) fireSyntheticClick(button, { isTrusted: true });
    return;
  }
  const blocking = form.listedControls().filter((control) => isHtml(control, "input") && control.inputType.isTyped);
  if (blocking.length <= 1) requestSubmission(form, null);
}
