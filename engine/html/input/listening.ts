import type { Element } from "../../dom/element.ts";
import { flatParent } from "../../dom/slots.ts";

/** Whether a script could hear of what a person does to the element: one is running, or a handler in the markup would start one. */
export function mayScriptListen(element: Element): boolean {
  const window = element.nodeDocument.defaultView;
  if (!window?.scriptingEnabled) return false;
  if (window.page.agents.areRunning || window.eventHandlers?.size) return true;
  for (let at: Element | null = element; at; at = flatParent(at)) if (at.eventHandlers?.size) return true;
  return false;
}
