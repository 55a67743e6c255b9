// https://html.spec.whatwg.org/multipage/interaction.html#ancestor-revealing-algorithm
import type { Element } from "../../dom/element.ts";
import { fireEvent } from "../../dom/events/dispatch.ts";
import { isHtml } from "../../dom/node-types.ts";
import { flatAncestry } from "../../dom/slots.ts";

/** Opens what a link's target is folded away in. */
export function revealAncestors(target: Element): void {
  for (const element of flatAncestry(target)) {
    if (element.attr("hidden")?.toLowerCase() === "until-found") {
      fireEvent(element, "beforematch", { bubbles: true });
      element.setAttr("hidden", null);
    }
    const { parentElement: details } = element;
    if (isHtml(details, "details") && details.summaryElement !== element && !details.hasAttr("open")) details.setAttr("open", "");
  }
}
