import { Event, type EventInit } from "../dom/events/event.ts";

export interface StorageEventInit extends EventInit {
  key?: string | null;
  oldValue?: string | null;
  newValue?: string | null;
  url?: string;
  storageArea?: unknown;
}

// https://html.spec.whatwg.org/multipage/webstorage.html#the-storageevent-interface
export class StorageEvent extends Event {
  key: string | null;
  oldValue: string | null;
  newValue: string | null;
  url: string;
  storageArea: unknown;

  constructor(type: string, init: StorageEventInit = {}) {
    super(type, init);
    this.key = init.key ?? null;
    this.oldValue = init.oldValue ?? null;
    this.newValue = init.newValue ?? null;
    this.url = init.url ?? "";
    this.storageArea = init.storageArea ?? null;
  }

  initStorageEvent(
    type: string,
    bubbles: boolean,
    cancelable: boolean,
    ...rest: [string | null, string | null, string | null, string, unknown]
  ): void {
    if (this.isDispatching) return;
    this.initEvent(type, bubbles, cancelable);
    [this.key, this.oldValue, this.newValue, this.url, this.storageArea] = rest;
  }
}
