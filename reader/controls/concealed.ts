// The controls that a page hides, and that a person uses all the same through something drawn in their place.
import type { PageNode } from "../page/page-node.ts";
import { descendantText, findDrawnDescendant } from "../page/tree.ts";
import { isToggle, takesText } from "../tree/control.ts";
import type { Concealment } from "../visibility/sight.ts";
import { isCutOut, isFarOff, isFlat, isOutOfFlow } from "../visibility/values.ts";
import { nativeKind } from "./kinds.ts";

const MAX_VEILED_NODES = 8;

/**
 * Styled checkboxes, sliders, uploads and lists are mostly a real one, made invisible, and some buttons show only under the pointer.
 * An editor that draws its own text takes its keys through a hidden text area. Any other hidden field is likely a trap for bots.
 */
export function survivesConcealment(node: PageNode, role: string, concealment: Concealment, isByParent: boolean): boolean {
  const kind = nativeKind(node);
  if (kind === null || kind === "link" || node.attr("aria-hidden") === "true") return false;
  const hasStandIn = isToggle(kind) || kind === "file" || (kind === "input" && /^(range|color)$/i.test(node.attr("type") ?? ""));
  if (isByParent) return (hasStandIn || (kind === "textarea" && node.document.runsScripts)) && isWrapped(node);
  return hasStandIn || kind === "select" || role === "combobox" || concealment === "transparent" || takesKeysForEditor(node, role);
}

function takesKeysForEditor(node: PageNode, role: string): boolean {
  if (node.name !== "textarea" || !node.document.runsScripts || node.attr("tabindex") === "-1") return false;
  return role === "textbox" || node.attr("autocorrect") === "off";
}

/** A floating label lies over its empty field, which fades in with the focus. A trap for bots takes up no room, and never fades in. */
export function fieldVeiledBy(node: PageNode): PageNode | null {
  if (!node.document.runsScripts || node.style("opacity") !== "0" || isOutOfFlow(node) || isFlat(node)) return null;
  if (node.style("pointer-events") === "none" || node.attr("aria-hidden") === "true" || node.hasAttr("inert")) return null;
  const fades = /\b(opacity|all)\b/.test(node.style("transition-property")) && parseFloat(node.style("transition-duration")) > 0;
  if (!fades) return null;
  const field = findDrawnDescendant(node, (each) => nativeKind(each) !== null, MAX_VEILED_NODES);
  return field !== null && takesText(nativeKind(field)!) && field.attr("tabindex") !== "-1" && !/\S/.test(descendantText(node))
    ? field
    : null;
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
