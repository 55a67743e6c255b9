import type { Element } from "../../dom/element.ts";
import { dispatchAsIs } from "../../dom/events/dispatch.ts";
import { PointerEvent } from "../../uievents/pointer-event.ts";

// https://html.spec.whatwg.org/multipage/webappapis.html#fire-a-synthetic-pointer-event
export function fireSyntheticClick(element: Element, { isTrusted }: { isTrusted: boolean }): void {
  const view = element.nodeDocument.defaultView;
  const event = new PointerEvent("click", { bubbles: true, cancelable: true, composed: true, view, pointerId: -1 });
  event.isTrusted = isTrusted;
  event.timeStamp = element.relevantScope?.now() ?? 0;
  dispatchAsIs(element, event);
}
