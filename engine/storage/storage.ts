import { dispatch } from "../dom/events/dispatch.ts";
import type { StorageKind } from "../embedder.ts";
import type { Navigable } from "../html/navigation/navigable.ts";
import { serializeOrigin } from "../html/origin.ts";
import { Window } from "../html/window/window.ts";
import { DOMException } from "../webidl/dom-exception.ts";
import { PlatformObject } from "../webidl/platform-object.ts";
import { StorageEvent, type StorageEventInit } from "./storage-event.ts";
import { growthBy, recordUsage, usageOf } from "./usage.ts";

/** For one origin's keys and values together, in UTF-16 code units. */
const QUOTA = 5 * 1024 * 1024;

// https://html.spec.whatwg.org/multipage/webstorage.html#the-storage-interface
export class Storage extends PlatformObject {
  private readonly window: Window;
  private readonly kind: StorageKind;
  private readonly area: Map<string, string>;

  constructor(window: Window, kind: StorageKind) {
    super();
    if (!window.navigable.allows("same-origin")) throw new DOMException("A sandboxed document has no storage.", "SecurityError");
    this.window = window;
    this.kind = kind;
    const { page, traversable, securityOrigin: origin } = window;
    this.area = !this.isKept ? new Map() : kind === "local" ? page.embedder.storage(kind, origin) : traversable.sessionArea(origin);
  }

  get length(): number {
    return this.area.size;
  }

  key(index: number): string | null {
    return this.supportedNames()[index] ?? null;
  }

  getItem(key: string): string | null {
    return this.area.get(key) ?? null;
  }

  setItem(key: string, value: string): void {
    this.change(key, value);
  }

  removeItem(key: string): void {
    this.change(key, null);
  }

  clear(): void {
    if (this.area.size === 0) return;
    this.area.clear();
    recordUsage(this.area, 0);
    this.announce(null, null, null);
  }

  supportedNames(): string[] {
    return [...this.area.keys()];
  }

  getNamed(key: string): string | undefined {
    return this.area.get(key);
  }

  setNamed(key: string, value: string): void {
    this.change(key, value);
  }

  deleteNamed(key: string): void {
    this.change(key, null);
  }

  /** A local file's origin is opaque, and its storage ends with it. */
  private get isKept(): boolean {
    return serializeOrigin(this.window.securityOrigin) !== "null";
  }

  private change(key: string, value: string | null): void {
    const oldValue = this.getItem(key);
    if (value === oldValue) return;
    const before = usageOf(this.area);
    const after = before + growthBy(this.area, key, value);
    if (after > QUOTA && after > before) throw new DOMException(`Setting '${key}' would pass the quota.`, "QuotaExceededError");
    recordUsage(this.area, after);
    if (value === null) this.area.delete(key);
    else this.area.set(key, value);
    this.announce(key, oldValue, value);
  }

  private announce(key: string | null, oldValue: string | null, newValue: string | null): void {
    const { page, traversable, securityOrigin, ownUrl } = this.window;
    const isLocal = this.kind === "local";
    if (this.isKept && (isLocal || !traversable.sessionStorage)) page.embedder.storageChanged(this.kind, securityOrigin, key, newValue);
    for (const { root } of isLocal ? page.windows.all : [traversable]) this.broadcast(root, { key, oldValue, newValue, url: ownUrl });
  }

  private broadcast({ window }: Navigable, init: StorageEventInit): void {
    for (const child of window.childNavigables) this.broadcast(child, init);
    if (window === this.window || window.securityOrigin !== this.window.securityOrigin || !window.hasListener("storage")) return;
    const storageArea = window.singleton(this.kind === "local" ? LocalStorage : SessionStorage);
    window.queueTask(() => dispatch(window, new StorageEvent("storage", { ...init, storageArea })));
  }
}

class LocalStorage extends Storage {
  constructor(window: Window) {
    super(window, "local");
  }
}

class SessionStorage extends Storage {
  constructor(window: Window) {
    super(window, "session");
  }
}

export class StoragePartial extends Window {
  get localStorage(): Storage {
    return this.singleton(LocalStorage);
  }

  get sessionStorage(): Storage {
    return this.singleton(SessionStorage);
  }
}
