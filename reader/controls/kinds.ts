// What an element says that it is, by its name or its role.
import type { PageNode } from "../page/page-node.ts";
import type { Branch } from "../tree/branch.ts";
import type { ControlKind } from "../tree/control.ts";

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

export const isRangeRole = (role: string | null): boolean => role === "slider" || role === "spinbutton";

export const isControlRole = (role: string): boolean => KIND_BY_ROLE.has(role) || isRangeRole(role);

/** A field whose content is its value, and no text of the page. */
export function isOpaqueField(node: PageNode, role: string): boolean {
  const mayBeEditable = node.name === "body" || node.hasAttr("contenteditable");
  return node.name === "select" || (mayBeEditable && node.is("editingHost") && !KIND_BY_ROLE.has(role.replace("combobox", "")));
}

export function nativeKind(node: PageNode): ControlKind | null {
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
    case "area":
      return node.attr("href") !== null ? "link" : null;
    default:
      return null;
  }
}

export function declaredKind(branch: Branch): ControlKind | null {
  const { node, role } = branch;
  const native = nativeKind(node);
  if (isOpaqueField(node, role)) return native ?? (isRangeRole(role) ? "input" : "textarea");
  if (!role) return native;
  if (native === "input" && isDrawnSign(node, role)) return null;
  const byRole = KIND_BY_ROLE.get(role) ?? (isFoldedList(node) ? "button" : keyedKind(branch));
  if (!native || !byRole) return native ?? byRole;
  if (native === "link") return byRole !== "button" || /^(#(?![/!])|javascript:|$)/.test(node.attr("href") ?? "") ? byRole : native;
  if (native === "input") return isListWithoutTyping(node) ? "button" : native;
  return native === "button" && byRole !== "link" ? byRole : native;
}

/** An older kit draws its arrows as the values of fields, which show without pictures. */
const isDrawnSign = (input: PageNode, role: string): boolean =>
  /^(presentation|none|button)$/.test(role) &&
  input.hasAttr("readonly") &&
  input.attr("tabindex") === "-1" &&
  input.value.trim().length <= 1;

/** Before there was a role for it, a closed list called itself a list that pops up. */
const isFoldedList = (node: PageNode): boolean => node.attr("role") === "listbox" && node.attr("aria-haspopup") === "true";

/** A slider or an editor that is no field, and takes its keys as events. One around a real field only describes that. */
function keyedKind({ node, role, fieldCount, textLength }: Branch): ControlKind | null {
  if (fieldCount > 0) return null;
  if (isRangeRole(role)) return "input";
  return role === "textbox" && textLength === 0 && node.attr("tabindex") === "0" ? "textarea" : null;
}

export const opensList = (node: PageNode): boolean =>
  node.attr("role") === "combobox" || node.attr("aria-haspopup") === "listbox" || isFoldedList(node);

/** The input is there only to hold the focus while the list is open. */
export function isListWithoutTyping(node: PageNode): boolean {
  if (node.name !== "input" || node.attr("role") !== "combobox" || !node.document.runsScripts) return false;
  return node.hasAttr("readonly") || node.attr("aria-readonly") === "true" || node.attr("inputmode") === "none";
}
