import { EventTarget, type ListenerCallback } from "../../dom/events/event-target.ts";
import { Event, type EventInit } from "../../dom/events/event.ts";
import { matchesMedia } from "../conditions/media.ts";

/** https://drafts.csswg.org/cssom-view/#mediaquerylist. The screen never changes, so no listener is ever called. */
export class MediaQueryList extends EventTarget {
  readonly media: string;
  readonly matches: boolean;

  constructor(query: string) {
    super();
    this.media = query.trim();
    this.matches = matchesMedia(query);
  }

  addListener(callback: ListenerCallback | null): void {
    this.addEventListener("change", callback);
  }

  removeListener(callback: ListenerCallback | null): void {
    this.removeEventListener("change", callback);
  }
}

export class MediaQueryListEvent extends Event {
  readonly media: string;
  readonly matches: boolean;

  constructor(type: string, init: EventInit & { media: string; matches: boolean }) {
    super(type, init);
    this.media = init.media;
    this.matches = init.matches;
  }
}
