import { dispatch } from "../../dom/events/dispatch.ts";
import { BeforeUnloadEvent } from "../events/navigation-events.ts";
import type { Navigable } from "./navigable.ts";

// https://html.spec.whatwg.org/multipage/browsing-the-web.html#checking-if-unloading-is-canceled
export function mayUnload(top: Navigable): boolean {
  const objectors = [...top.traversable.navigables(top)].filter(objectsToLeaving);
  // As in browsers, only a document that the user has worked in may ask.
  if (!objectors.some((each) => each.window.hasBeenUsed)) return true;
  return top.page.embedder.answerDialog({ kind: "beforeunload", message: "", defaultText: "" }) !== null;
}

function objectsToLeaving(navigable: Navigable): boolean {
  const { window, isUnloading } = navigable;
  if (!window.isActive || isUnloading || !window.hasListener("beforeunload")) return false;
  const event = new BeforeUnloadEvent("beforeunload", { cancelable: true });
  navigable.isUnloading = true;
  dispatch(window, event);
  navigable.isUnloading = false;
  return event.defaultPrevented || event.returnValue !== "";
}
