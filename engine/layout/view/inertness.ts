import type { Element } from "../../dom/element.ts";
import { flatAncestry } from "../../dom/slots.ts";
import { modalDialogsOf } from "../../html/focus/focusable.ts";

// https://html.spec.whatwg.org/multipage/interaction.html#inert-subtrees
export function isInert(element: Element): boolean {
  const modal = modalDialogsOf(element.nodeDocument).at(-1);
  const decider = flatAncestry(element).find((each) => each === modal || each.hasAttr("inert"));
  return decider ? decider.hasAttr("inert") : modal !== undefined;
}
