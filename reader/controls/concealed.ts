// The controls that a page hides, and that a person uses all the same through something drawn in their place.
import type { PageNode } from "../page/page-node.ts";
import { isToggle } from "../tree/control.ts";
import type { Concealment } from "../visibility/sight.ts";
import { isCutOut, isFarOff, isFlat } from "../visibility/values.ts";
import { nativeKind } from "./kinds.ts";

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
