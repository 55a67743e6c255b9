// Where a navigation leaves the page scrolled. Only scripts can tell, so a page without them is spared the layout.
import { unescape as percentDecode } from "node:querystring";
import { ORIGIN } from "../../../base/geometry/points.ts";
import { scrollIntoView } from "../../css/geometry/scroll-into-view.ts";
import { scrollPositionOf, scrollTo } from "../../css/geometry/scrolling.ts";
import { isHtml } from "../../dom/node-types.ts";
import { findDescendant } from "../../dom/tree.ts";
import { hasScrolled } from "../../layout/view/scroll-offsets.ts";
import { History } from "../window/history.ts";
import type { Window } from "../window/window.ts";
import { revealAncestors } from "./revealing.ts";
import type { NavigationType } from "./session-history.ts";

/** Call before the window leaves its entry. */
export function saveScrollPosition({ document, navigable }: Window): void {
  navigable.entry.scrollPosition = hasScrolled(document) ? scrollPositionOf(document) : undefined;
}

export function restoreScrollPosition(window: Window): void {
  if (window.singleton(History).scrollRestoration === "auto") scrollAfter("traverse", window);
}

// https://html.spec.whatwg.org/multipage/nav-history-apis.html#process-scroll-behavior
export function scrollAfter(type: NavigationType, window: Window): void {
  const { document, navigable } = window;
  if (type === "reload" || (type !== "traverse" && scrollToFragment(window)) || !hasScrolled(document)) return;
  scrollTo(document, (type === "traverse" && navigable.entry.scrollPosition) || ORIGIN);
}

/**
 * Gives whether the address has a fragment.
 * https://html.spec.whatwg.org/multipage/browsing-the-web.html#scroll-to-the-fragment-identifier
 */
export function scrollToFragment({ document, agent }: Window): boolean {
  const fragment = /#(.*)/s.exec(document.URL)?.[1];
  if (fragment === undefined) return false;
  const named = (name: string) =>
    document.getElementById(name) ?? findDescendant(document, (element) => isHtml(element, "a") && element.attr("name") === name);
  const target = fragment ? (named(fragment) ?? named(percentDecode(fragment))) : null;
  if (target) revealAncestors(target);
  if (!agent.isRunning) return false;
  if (target) scrollIntoView(target, { block: "start", inline: "nearest" });
  else if (/^(?:top)?$/i.test(fragment) && hasScrolled(document)) scrollTo(document, ORIGIN);
  return true;
}
