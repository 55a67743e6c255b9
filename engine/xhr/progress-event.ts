import { dispatch } from "../dom/events/dispatch.ts";
import type { EventTarget } from "../dom/events/event-target.ts";
import { Event, type EventInit } from "../dom/events/event.ts";

// https://xhr.spec.whatwg.org/#interface-progressevent
export class ProgressEvent extends Event {
  readonly lengthComputable: boolean;
  readonly loaded: number;
  readonly total: number;

  constructor(type: string, init: EventInit & { lengthComputable?: boolean; loaded?: number; total?: number } = {}) {
    super(type, init);
    this.lengthComputable = init.lengthComputable ?? false;
    this.loaded = init.loaded ?? 0;
    this.total = init.total ?? 0;
  }
}

export function fireProgress(target: EventTarget, type: string, loaded = 0, total = 0): void {
  if (target.hasListener(type)) dispatch(target, new ProgressEvent(type, { lengthComputable: total > 0, loaded, total }));
}
