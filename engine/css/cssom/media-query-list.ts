import type { Document } from "../../dom/document.ts";
import { dispatch } from "../../dom/events/dispatch.ts";
import { EventTarget, type ListenerCallback } from "../../dom/events/event-target.ts";
import { Event, type EventInit } from "../../dom/events/event.ts";
import { frameOwnerOf, viewportOf } from "../../layout/queries.ts";
import { matchesMedia, serializeMedia } from "../conditions/media.ts";
import { frameViewportOf } from "../observers/viewport-changes.ts";

/** https://drafts.csswg.org/cssom-view/#mediaquerylist. The screen never changes, so only a list in a frame can. */
export class MediaQueryList extends EventTarget {
  readonly media: string;
  private readonly document: Document;
  private reported: boolean;

  constructor(document: Document, query: string) {
    super();
    this.document = document;
    this.media = serializeMedia(query);
    this.reported = this.matches;
    if (frameOwnerOf(document)) frameViewportOf(document).add(this);
  }

  get matches(): boolean {
    return matchesMedia(this.media, viewportOf(this.document));
  }

  // https://drafts.csswg.org/cssom-view/#evaluate-media-queries-and-report-changes
  reportChange(): void {
    const { media, matches } = this;
    if (matches === this.reported) return;
    this.reported = matches;
    dispatch(this, new MediaQueryListEvent("change", { media, matches }));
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
