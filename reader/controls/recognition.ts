// Decides which branches are controls, and of what kind.
import type { PageNode } from "../page/page-node.ts";
import { hasWords } from "../text/words.ts";
import { findBranch, lineageOf, textOf, type Branch } from "../tree/branch.ts";
import { isToggle, type ControlKind } from "../tree/control.ts";
import type { Concealment } from "../visibility/sight.ts";
import { isFarOff, isFlat } from "../visibility/values.ts";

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
const APP_ROOT = /^(root|app|__next|__nuxt|___gatsby)$/;

/** A field whose content is its value, and no text of the page. */
export function isOpaqueField(node: PageNode, role: string): boolean {
  const mayBeEditable = node.name === "body" || node.hasAttr("contenteditable");
  return node.name === "select" || (mayBeEditable && node.is("editingHost") && !KIND_BY_ROLE.has(role.replace("combobox", "")));
}

export const isControlRole = (role: string): boolean => KIND_BY_ROLE.has(role);

/**
 * Styled checkboxes, uploads and lists are mostly a real one, made invisible, and some buttons show only under the pointer.
 * An editor that draws its own text takes its keys through a hidden text area.
 */
export function survivesConcealment(node: PageNode, role: string, concealment: Concealment, isByParent: boolean): boolean {
  if (node.attr("aria-hidden") === "true") return false;
  const kind = nativeKind(node);
  if (kind === null || kind === "link") return false;
  if (isByParent) return (isToggle(kind) || kind === "file" || (kind === "textarea" && node.document.runsScripts)) && isWrapped(node);
  return isToggle(kind) || kind === "file" || kind === "select" || role === "combobox" || concealment === "transparent";
}

/** Whether its parent is there only to hide it, and is no folded section. */
function isWrapped({ parent }: PageNode): boolean {
  const wrapper = parent!;
  const isAlone = wrapper.children().filter((child) => typeof child !== "string" || /\S/.test(child)).length === 1;
  return isAlone && (isFlat(wrapper) || isFarOff(wrapper));
}

function nativeKind(node: PageNode): ControlKind | null {
  const { name } = node;
  switch (name) {
    case "input":
      return KIND_BY_TYPE.get(node.attr("type")?.toLowerCase() ?? "") ?? "input";
    case "select":
    case "textarea":
    case "button":
      return name;
    case "summary":
      return "button";
    case "a":
      return node.attr("href") !== null ? "link" : null;
    default:
      return null;
  }
}

function declaredKind({ node, role }: Branch): ControlKind | null {
  const native = nativeKind(node);
  const byRole = role ? KIND_BY_ROLE.get(role) : undefined;
  if (isOpaqueField(node, role)) return native ?? "textarea";
  if (!native || !byRole) return native ?? byRole ?? null;
  if (native === "link") return byRole !== "button" || /^(#(?![/!])|javascript:|$)/.test(node.attr("href") ?? "") ? byRole : native;
  return native === "button" && isToggle(byRole) ? byRole : native;
}

function looksClickable({ node, tag, controlCount, textLength }: Branch): boolean {
  if (controlCount > 0 || tag === "body" || tag === "html" || tag === "main") return false;
  const { takesClicks } = node;
  if (!takesClicks && !changesPointer(node)) return false;
  if (!node.document.runsScripts || node.labelledField) return false;
  // A framework listens for every kind of event at its root.
  return takesClicks ? !APP_ROOT.test(node.attr("id") ?? "") : textLength > 0 || node.hasAttr("title") || node.hasAttr("aria-label");
}

function changesPointer(node: PageNode): boolean {
  return node.style("cursor") === "pointer" && node.parent !== null && node.parent.style("cursor") !== "pointer";
}

/** Call once a branch's content is known. */
export function attachControl(branch: Branch): void {
  const { node } = branch;
  if (node.name === "label" && attachHiddenInput(branch, node.labelledField)) return;
  const kind = declaredKind(branch) ?? (looksClickable(branch) && !isInsideControl(branch) ? "button" : null);
  if (kind === null) return;
  const isCaption = kind === "button" && hasCaptionAroundControls(branch);
  const face = isCaption ? branch.wrap(0, 0) : faceOf(branch, kind);
  if (face) place(kind, node, face, branch);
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

function attachHiddenInput(label: Branch, input: PageNode | null): boolean {
  const kind = input && nativeKind(input);
  if (!kind || !(isToggle(kind) || kind === "file") || (input.isRendered && input.style("visibility") === "visible")) return false;
  if (label.fieldCount > 0) return false;
  const face = label.wrap(0, 0);
  place(kind, input, face, label);
  return true;
}

function place(kind: ControlKind, node: PageNode, face: Branch, branch: Branch): void {
  const href = kind === "link" ? node.attr("href") : null;
  const target = href === null ? null : (node.document.resolve(href)?.href ?? href);
  const isInPage = href !== null && /^#[^/!]/.test(href);
  face.control = { kind, node, id: node.id, branch: face, target, isInPage, label: "", row: null, distinction: "", mask: null };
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
