// Decides which branches are controls, and of what kind.
import { flowValuesOf } from "../../engine/css/cascade/computed.ts";
import { styleOf } from "../../engine/css/cascade/element-style.ts";
import { computedValue, isRendered } from "../../engine/css/rendering.ts";
import { attributeByName } from "../../engine/dom/attributes.ts";
import type { Element } from "../../engine/dom/element.ts";
import type { ElementView } from "../../engine/dom/element-view.ts";
import { isHtml } from "../../engine/dom/node-types.ts";
import { isEditingHost } from "../../engine/html/editing/editable.ts";
import { findBranch, lineageOf, textOf, type Branch } from "../tree/branch.ts";
import { hasWords } from "../text/words.ts";
import { isToggle, type ControlKind } from "../tree/control.ts";

const KIND_BY_TYPE = new Map<string, ControlKind>([
  ...(["password", "checkbox", "radio", "file"] as const).map((kind) => [kind, kind] as const),
  ...["submit", "reset", "button", "image"].map((type) => [type, "button"] as const),
]);

const KIND_BY_ROLE = new Map<string, ControlKind>([
  ["link", "link"],
  ...["checkbox", "switch", "menuitemcheckbox"].map((role) => [role, "checkbox"] as const),
  ...["radio", "menuitemradio"].map((role) => [role, "radio"] as const),
  ...["button", "tab", "menuitem", "option", "combobox", "treeitem"].map((role) => [role, "button"] as const),
]);

/** A longer link or clickable area with blocks in it is a card: its title is the control, and the rest is text. */
const MAX_PLAIN_LENGTH = 80;
const MAX_BUTTON_LENGTH = 200;
const PRESS_EVENTS = ["click", "mousedown", "pointerdown"];
const APP_ROOT = /^(root|app|__next|__nuxt|___gatsby)$/;

/** A field whose content is its value, and no text of the page. */
export function isOpaqueField(view: ElementView, role: string): boolean {
  const mayBeEditable = view.localName === "body" || view.hasAttr("contenteditable");
  return view.localName === "select" || (mayBeEditable && isEditingHost(view.element) && !KIND_BY_ROLE.has(role.replace("combobox", "")));
}

/** Styled checkboxes, uploads and lists are mostly a real one, made invisible, and some buttons show only under the pointer. */
export function survivesConcealment(element: ElementView, role: string, concealment: "gone" | "transparent"): boolean {
  if (element.attr("aria-hidden") === "true") return false;
  const kind = nativeKind(element);
  if (kind === null || kind === "link") return false;
  return isToggle(kind) || kind === "file" || kind === "select" || role === "combobox" || concealment === "transparent";
}

function nativeKind(view: ElementView): ControlKind | null {
  const { localName } = view;
  switch (localName) {
    case "input":
      return KIND_BY_TYPE.get(view.attr("type")?.toLowerCase() ?? "") ?? "input";
    case "select":
    case "textarea":
    case "button":
      return localName;
    case "summary":
      return "button";
    case "a":
      return hrefOf(view) !== null ? "link" : null;
    default:
      return null;
  }
}

const hrefOf = (view: ElementView): string | null => view.attr("href") ?? attributeByName(view.element, "href")?.value ?? null;

function declaredKind({ view, role }: Branch): ControlKind | null {
  const native = nativeKind(view);
  const byRole = role ? KIND_BY_ROLE.get(role) : undefined;
  if (isOpaqueField(view, role)) return native ?? "textarea";
  if (!native || !byRole) return native ?? byRole ?? null;
  if (native === "link") return byRole !== "button" || /^(#(?![/!])|javascript:|$)/.test(view.attr("href") ?? "") ? byRole : native;
  return native === "button" && isToggle(byRole) ? byRole : native;
}

function looksClickable({ element, view, tag, controlCount, textLength }: Branch): boolean {
  if (controlCount > 0 || tag === "body" || tag === "html" || tag === "main") return false;
  const isListening = element.listeners !== null && PRESS_EVENTS.some((type) => element.hasListener(type));
  if (!isListening && !changesPointer(element)) return false;
  if (!element.nodeDocument.scriptingEnabled || (isHtml(element, "label") && element.control)) return false;
  if (!isListening) return textLength > 0 || view.hasAttr("title") || view.hasAttr("aria-label");
  // A framework listens for every kind of event at its root.
  return !APP_ROOT.test(view.attr("id") ?? "") && !(element.hasListener("cut") && element.hasListener("drop"));
}

function changesPointer(element: Element): boolean {
  const style = styleOf(element);
  return flowValuesOf(style).cursor === "pointer" && style.parent !== null && flowValuesOf(style.parent).cursor !== "pointer";
}

/** Call once a branch's content is known. */
export function attachControl(branch: Branch): void {
  const { element, view } = branch;
  if (view.localName === "label" && isHtml(element, "label") && attachHiddenInput(branch, element.control)) return;
  const kind = declaredKind(branch) ?? (looksClickable(branch) && !isInsideControl(branch) ? "button" : null);
  if (kind === null) return;
  const isCaption = kind === "button" && hasCaptionAroundControls(branch);
  const face = isCaption ? branch.wrap(0, 0) : faceOf(branch, kind);
  if (face) place(kind, view, face, branch);
  if (isCaption) branch.labelOf = face!.control;
}

/** A button with a link in its caption is written whole, and the link after it. One that holds a submenu is not. */
function hasCaptionAroundControls(branch: Branch): boolean {
  if (branch.controlCount === 0 || branch.textLength > MAX_BUTTON_LENGTH || branch.role === "combobox") return false;
  const isStructure = (each: Branch): boolean =>
    each.headingLevel > 0 || /^(ul|ol|table|td)$/.test(each.tag) || /^(group|menu)$/.test(each.role);
  return !findBranch(branch, isStructure) && hasWords(textOf(branch, MAX_BUTTON_LENGTH, (each) => each.control !== null));
}

const isInsideControl = (branch: Branch): boolean =>
  lineageOf(branch.parent).some((above) => above.tag === "label" || (declaredKind(above) !== null && above.role !== "treeitem"));

function attachHiddenInput(label: Branch, input: Element | null): boolean {
  const kind = input && nativeKind(styleOf(input));
  if (!kind || !(isToggle(kind) || kind === "file") || (isRendered(input) && computedValue(input, "visibility") === "visible"))
    return false;
  if (label.fieldCount > 0) return false;
  const face = label.wrap(0, 0);
  place(kind, styleOf(input), face, label);
  return true;
}

function place(kind: ControlKind, view: ElementView, face: Branch, branch: Branch): void {
  const { element } = view;
  const href = kind === "link" ? hrefOf(view) : null;
  const target = href === null ? null : (element.nodeDocument.parseUrl(href)?.href ?? href);
  const isInPage = href !== null && /^#[^/!]/.test(href);
  face.control = { kind, element, branch: face, target, isInPage, label: "", row: null, distinction: "", mask: null };
  for (let each: Branch | null = face; each && each !== branch.parent; each = each.parent) each.addUp();
}

/** The branch that the control is written in place of. Null if it only wraps other controls. */
function faceOf(branch: Branch, kind: ControlKind): Branch | null {
  const heading = branch.holdsBlocks
    ? findBranch(branch, (each) => each.headingLevel > 0 && each.textLength > 0 && each.controlCount === 0)
    : null;
  if (heading) return heading.wrap(0, heading.children.length);
  const isLong = branch.textLength > (kind === "link" ? MAX_PLAIN_LENGTH : MAX_BUTTON_LENGTH);
  if (branch.controlCount === 0 && branch.tag !== "tr" && !(isLong && (branch.holdsBlocks || kind !== "link"))) {
    return /^(h\d|td|th|li|dt|dd|pre|table|ul|ol)$/.test(branch.tag) ? branch.wrap(0, branch.children.length) : branch;
  }
  return firstLineOf(branch) ?? (kind === "link" || (branch.tag === "summary" && branch.controlCount > 0) ? branch.wrap(0, 0) : null);
}

function firstLineOf(branch: Branch): Branch | null {
  for (const [at, child] of branch.children.entries()) {
    if (typeof child === "string") {
      if (hasWords(child)) return branch.wrap(at, at + 1);
    } else if (!child.control && child.textLength > 0) {
      const line = child.holdsBlocks || child.controlCount > 0 ? firstLineOf(child) : child.wrap(0, child.children.length);
      if (line) return line;
    }
  }
  return null;
}
