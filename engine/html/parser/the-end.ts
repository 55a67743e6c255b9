// https://html.spec.whatwg.org/multipage/parsing.html#the-end
import type { Document } from "../../dom/document.ts";
import { dispatch, fireEvent } from "../../dom/events/dispatch.ts";
import { Event } from "../../dom/events/event.ts";
import { hasScrolled } from "../../layout/view/scroll-offsets.ts";
import { PageTransitionEvent } from "../events/navigation-events.ts";
import { scrollToFragment } from "../navigation/scroll-position.ts";
import { restoreUserState } from "../navigation/user-state.ts";
import { scriptsOf } from "../scripting/document-scripts.ts";
import type { Window } from "../window/window.ts";

export function setReadyState(document: Document, state: Document["readyState"]): void {
  if (document.readyState === state) return;
  document.readyState = state;
  fireEvent(document, "readystatechange");
}

export function finishLoading(window: Window): void {
  const { document, loadState } = window;
  // `document.open()` starts the load afresh, with a new state.
  const whileCurrent = (work: () => void) => (): void => void (window.loadState === loadState && work());

  function contentLoaded(): void {
    fireEvent(document, "DOMContentLoaded", { bubbles: true });
    if (!hasScrolled(document)) scrollToFragment(window);
    loadState.whenNothingDelaysLoad(whileCurrent(loaded));
  }

  function loaded(): void {
    restoreUserState(window);
    setReadyState(document, "complete");
    dispatch(window, new Event("load"), document);
    dispatch(window, new PageTransitionEvent("pageshow", { bubbles: true }), document);
    loadState.hasLoaded = true;
    if (window.navigable.pendingUrl === null) window.navigable.finishedLoading();
  }

  setReadyState(document, "interactive");
  scriptsOf(document).runDeferred(() => window.queueTask(whileCurrent(contentLoaded)));
}
