// The controls that a page hides, and that a person uses all the same through something drawn in their place.
import type { PageNode } from "../page/page-node.ts";
import { isNode } from "../page/tree.ts";
import { isToggle } from "../tree/control.ts";
import type { Concealment } from "../visibility/sight.ts";
import { isCutOut, isFarOff, isFlat } from "../visibility/values.ts";
import { nativeKind } from "./kinds.ts";

const MAX_VEILED_ELEMENTS = 50;

/**
 * Styled checkboxes, sliders, uploads and lists are mostly a real one, made invisible, and some buttons show only under the pointer.
 * An editor that draws its own text takes its keys through a hidden text area. Any other hidden field is likely a trap for bots.
 */
export function survivesConcealment(node: PageNode, role: string, concealment: Concealment, isByParent: boolean): boolean {
  const kind = nativeKind(node);
  if (kind === null || kind === "link" || node.attr("aria-hidden") === "true") return false;
  const hasStandIn =
    isToggle(kind) ||
    /^(checkbox|radio|switch)$/.test(role) ||
    kind === "file" ||
    (kind === "input" && /^(range|color)$/i.test(node.attr("type") ?? ""));
  // One that is cut out only takes the keys, and its list opens by a click elsewhere.
  const opensList = role === "combobox" && isByParent && !isCutOut(node.parent!);
  if (isByParent) return (hasStandIn || opensList || (kind === "textarea" && node.document.runsScripts)) && isWrapped(node);
  return hasStandIn || kind === "select" || role === "combobox" || concealment === "transparent" || takesKeysForEditor(node, role);
}

function takesKeysForEditor(node: PageNode, role: string): boolean {
  if (node.name !== "textarea" || !node.document.runsScripts || node.attr("tabindex") === "-1") return false;
  return role === "textbox" || node.attr("autocorrect") === "off";
}

/**
 * For a transparent box. While a field is empty, a page may keep it clear under the label that floats up on a click.
 * Such a box keeps its place in the flow, and holds one named field, or the sections of one date.
 */
export function veilsField(node: PageNode): boolean {
  if (!node.document.runsScripts || !/^(static|relative)$/.test(node.style("position")) || node.style("pointer-events") === "none")
    return false;
  const fields: PageNode[] = [];
  const pending = [node];
  for (let each, count = 0; (each = pending.pop()); count++) {
    if (count > MAX_VEILED_ELEMENTS || each.attr("aria-hidden") === "true") return false;
    if (isTypedInto(each)) fields.push(each);
    else if (!/^(div|span|slot)$/.test(each.name) || each.hasAttr("role")) return false;
    else pending.push(...each.children().filter(isNode).slice(0, MAX_VEILED_ELEMENTS));
  }
  const isOne = fields.length === 1 || (fields.length > 1 && fields.every((field) => field.attr("role") === "spinbutton"));
  return isOne && fields[0] !== node && fields.every((field) => field.hasAttr("aria-label") || field.hasAttr("aria-labelledby"));
}

export function isTypedInto(node: PageNode): boolean {
  return node.name === "input" || node.name === "textarea" || (node.attr("role") === "spinbutton" && node.is("editingHost"));
}

/** Whether all that it holds is one field. */
export function wrapsField(node: PageNode): boolean {
  const [only, other] = node.children().filter((child) => typeof child !== "string" || /\S/.test(child));
  return other === undefined && typeof only === "object" && (only.name === "input" || only.name === "textarea");
}

/** Whether its parent is there only to hide it, and is no folded section. */
function isWrapped({ parent }: PageNode): boolean {
  const wrapper = parent!;
  if (!wrapsField(wrapper) || wrapper.attr("aria-hidden") === "true") return false;
  return isFlat(wrapper) || isFarOff(wrapper) || isCutOut(wrapper) || wrapper.style("opacity") === "0";
}
