// https://cookiestore.spec.whatwg.org/
import { dispatch } from "../dom/events/dispatch.ts";
import { EventTarget } from "../dom/events/event-target.ts";
import { Event, type EventInit } from "../dom/events/event.ts";
import type { GlobalScope } from "../html/scripting/global-scope.ts";
import { readCookies, writeCookie } from "../html/window/document-cookies.ts";
import { Window } from "../html/window/window.ts";

interface Item {
  name: string;
  value?: string;
}

interface CookieInit {
  name: string;
  value: string;
  expires?: number | null;
  maxAge?: number | null;
  domain?: string | null;
  path?: string;
  sameSite?: string;
}

/** Departure: it tells only of the changes that were made through it. */
export class CookieStore extends EventTarget {
  private readonly window: Window;

  constructor(window: Window) {
    super();
    this.window = window;
  }

  override get relevantScope(): GlobalScope {
    return this.window;
  }

  async get(query: string | { name?: string; url?: string }): Promise<Item | null> {
    if (typeof query !== "string" && query.name === undefined && query.url === undefined) throw new TypeError("A cookie's name is needed.");
    return (await this.getAll(query))[0] ?? null;
  }

  async getAll(query: string | { name?: string }): Promise<Item[]> {
    return this.named((typeof query === "string" ? query : query.name)?.trim());
  }

  async set(first: string | CookieInit, value = ""): Promise<void> {
    this.write(typeof first === "string" ? { name: first, value } : first);
  }

  async delete(first: string | Omit<CookieInit, "value">): Promise<void> {
    this.write({ ...(typeof first === "string" ? { name: first } : first), value: "", maxAge: 0 });
  }

  private named(name: string | undefined): Item[] {
    const pairs = readCookies(this.window.document).split("; ").filter(Boolean);
    const items = pairs.map((pair) => ({ name: pair.slice(0, Math.max(0, pair.indexOf("="))), value: pair.slice(pair.indexOf("=") + 1) }));
    return items.filter((item) => name === undefined || item.name === name);
  }

  private write({ name, value, expires, maxAge, domain, path = "/", sameSite = "strict" }: CookieInit): void {
    if (/[\0-\x08\n-\x1f\x7f;]/.test([name, value, domain, path].join("")) || name.includes("=") || !path.startsWith("/"))
      throw new TypeError("The cookie's name, value, domain or path is not valid.");
    [name, value] = [name.trim(), value.trim()];
    const seconds = maxAge ?? (typeof expires === "number" ? Math.ceil((expires - this.window.page.loop.now()) / 1000) : null);
    const attributes = [
      `path=${path}`,
      `samesite=${sameSite}`,
      "secure",
      domain && `domain=${domain}`,
      seconds !== null && `max-age=${seconds}`,
    ];
    const before = this.named(name);
    writeCookie(this.window.document, [`${name}=${value}`, ...attributes].filter(Boolean).join("; "));
    const after = this.named(name);
    if (JSON.stringify(after) === JSON.stringify(before)) return;
    const init = after.length < before.length ? { deleted: [{ name }] } : { changed: [{ name, value }] };
    this.window.queueTask(() => dispatch(this, new CookieChangeEvent("change", init)));
  }
}

export class CookieChangeEvent extends Event {
  readonly changed: Item[];
  readonly deleted: Item[];

  constructor(type: string, init: EventInit & { changed?: Item[]; deleted?: Item[] } = {}) {
    super(type, init);
    this.changed = init.changed ?? [];
    this.deleted = init.deleted ?? [];
  }
}

export class CookieStorePartial extends Window {
  get cookieStore(): CookieStore {
    return this.singleton(CookieStore);
  }
}
