// The Navigation API's objects that only hold values. https://html.spec.whatwg.org/multipage/nav-history-apis.html#navigation-api
import { Event, type EventInit } from "../../dom/events/event.ts";
import { PagePromise } from "../../webidl/page-promise.ts";
import { PlatformObject } from "../../webidl/platform-object.ts";
import { deserialize, type SerializedValue } from "../messaging/structured-clone.ts";
import type { NavigationType } from "../navigation/session-history.ts";
import type { Window } from "../window/window.ts";
import type { NavigationHistoryEntry } from "./navigation-history-entry.ts";

/** Its rejection is never reported, since a page need not look at it. */
export const quietPromise = <T>(): PagePromise<T> => Object.assign(new PagePromise<T>(), { handled: true });

export class NavigationDestination extends PlatformObject {
  url: string;
  readonly sameDocument: boolean;
  storedState: SerializedValue | null;
  private readonly window: Window;
  private readonly entry: NavigationHistoryEntry | undefined;

  constructor(window: Window, url: string, sameDocument: boolean, state: SerializedValue | null, entry?: NavigationHistoryEntry) {
    super();
    this.window = window;
    this.url = url;
    this.sameDocument = sameDocument;
    this.storedState = state;
    this.entry = entry;
  }

  get key(): string {
    return this.entry?.key ?? "";
  }

  get id(): string {
    return this.entry?.id ?? "";
  }

  get index(): number {
    return this.entry?.index ?? -1;
  }

  getState(): unknown {
    return this.storedState ? deserialize(this.window, this.storedState).value : undefined;
  }
}

export class NavigationTransition extends PlatformObject {
  readonly navigationType: NavigationType;
  readonly from: NavigationHistoryEntry;
  readonly to: NavigationDestination;
  readonly committed = quietPromise<void>();
  readonly finished = quietPromise<void>();

  constructor(navigationType: NavigationType, from: NavigationHistoryEntry, to: NavigationDestination) {
    super();
    this.navigationType = navigationType;
    this.from = from;
    this.to = to;
  }
}

export class NavigationActivation extends PlatformObject {
  readonly navigationType: NavigationType;
  readonly from: NavigationHistoryEntry | null;
  readonly entry: NavigationHistoryEntry;

  constructor(navigationType: NavigationType, from: NavigationHistoryEntry | null, entry: NavigationHistoryEntry) {
    super();
    this.navigationType = navigationType;
    this.from = from;
    this.entry = entry;
  }
}

export class NavigationCurrentEntryChangeEvent extends Event {
  readonly navigationType: NavigationType | null;
  readonly from: NavigationHistoryEntry;

  constructor(type: string, init: EventInit & { navigationType: NavigationType | null; from: NavigationHistoryEntry }) {
    super(type, init);
    this.navigationType = init.navigationType;
    this.from = init.from;
  }
}
