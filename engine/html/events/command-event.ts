import type { Element } from "../../dom/element.ts";
import { Event, type EventInit } from "../../dom/events/event.ts";
import { isNode } from "../../dom/node-types.ts";
import { retarget } from "../../dom/tree.ts";

// https://html.spec.whatwg.org/multipage/interaction.html#commandevent
export class CommandEvent extends Event {
  readonly command: string;
  private readonly invoker: Element | null;

  constructor(type: string, init: EventInit & { command?: string; source?: Element | null } = {}) {
    super(type, init);
    this.command = init.command ?? "";
    this.invoker = init.source ?? null;
  }

  get source(): Element | null {
    return retargetedFor(this, this.invoker);
  }
}

/** An element as the event's current listener may see it. */
export function retargetedFor({ currentTarget }: Event, element: Element | null): Element | null {
  return element && (retarget(element, isNode(currentTarget) ? currentTarget : null) as Element);
}
