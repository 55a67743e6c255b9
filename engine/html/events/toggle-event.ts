import type { Element } from "../../dom/element.ts";
import { dispatch } from "../../dom/events/dispatch.ts";
import { Event, type EventInit } from "../../dom/events/event.ts";
import { retargetedFor } from "./command-event.ts";

// https://html.spec.whatwg.org/multipage/interaction.html#toggleevent
export class ToggleEvent extends Event {
  readonly oldState: string;
  readonly newState: string;
  private readonly invoker: Element | null;

  constructor(type: string, init: EventInit & { oldState?: string; newState?: string; source?: Element | null } = {}) {
    super(type, init);
    this.oldState = init.oldState ?? "";
    this.newState = init.newState ?? "";
    this.invoker = init.source ?? null;
  }

  get source(): Element | null {
    return retargetedFor(this, this.invoker);
  }
}

const stateName = (isOpen: boolean): string => (isOpen ? "open" : "closed");

/** Gives false if a listener prevented the opening. */
export function fireBeforeToggle(element: Element, opening: boolean, source: Element | null = null): boolean {
  const init = { cancelable: opening, oldState: stateName(!opening), newState: stateName(opening), source };
  return dispatch(element, new ToggleEvent("beforetoggle", init));
}

const pendingToggles = new WeakMap<Element, ToggleEvent>();

/**
 * Changes in quick succession make one event, from the first state to the last.
 * https://html.spec.whatwg.org/multipage/interaction.html#toggle-task-tracker
 */
export function queueToggle(element: Element, opening: boolean, source: Element | null = null): void {
  const oldState = pendingToggles.get(element)?.oldState ?? stateName(!opening);
  const event = new ToggleEvent("toggle", { oldState, newState: stateName(opening), source });
  pendingToggles.set(element, event);
  element.relevantScope?.queueTask(() => {
    if (pendingToggles.get(element) !== event) return;
    pendingToggles.delete(element);
    dispatch(element, event);
  });
}
