import { Event, type EventInit } from "../../dom/events/event.ts";
import type { DataTransfer } from "./data-transfer.ts";

// https://w3c.github.io/clipboard-apis/#clipboard-event-interfaces
export class ClipboardEvent extends Event {
  readonly clipboardData: DataTransfer | null;

  constructor(type: string, init: EventInit & { clipboardData?: DataTransfer | null } = {}) {
    super(type, init);
    this.clipboardData = init.clipboardData ?? null;
  }
}
