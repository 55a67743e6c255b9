import { EventTarget } from "../../dom/events/event-target.ts";
import { deserialize } from "../messaging/structured-clone.ts";
import type { HistoryEntry } from "../navigation/session-history.ts";
import type { Navigation } from "./navigation.ts";

// https://html.spec.whatwg.org/multipage/nav-history-apis.html#the-navigationhistoryentry-interface
export class NavigationHistoryEntry extends EventTarget {
  /** A copy, since a replacement changes the history's own in place. */
  readonly entry: HistoryEntry;
  private readonly navigation: Navigation;

  constructor(navigation: Navigation, entry: HistoryEntry) {
    super();
    this.navigation = navigation;
    this.entry = { ...entry };
  }

  get url(): string | null {
    return !this.isLive || (this.entry.document.hidesUrl && !this.sameDocument) ? null : this.entry.url;
  }

  get key(): string {
    return this.isLive ? this.entry.identity.key : "";
  }

  get id(): string {
    return this.isLive ? this.entry.identity.id : "";
  }

  get index(): number {
    return this.navigation.entries().indexOf(this);
  }

  get sameDocument(): boolean {
    return this.isLive && this.entry.document === this.navigation.window.navigable.entry.document;
  }

  getState(): unknown {
    const { state } = this.entry.identity;
    return this.isLive && state ? deserialize(this.navigation.window, state).value : undefined;
  }

  private get isLive(): boolean {
    return this.navigation.window.isActive;
  }
}
