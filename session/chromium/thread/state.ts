// A context's cookies and storage, in the forms in which the session keeps them.
import type { BrowserContext, Cookie } from "playwright-core";
import type { StoredCookie } from "../../../engine/net/cookie-jar.ts";
import type { StorageAreas } from "../../requests/storage.ts";
import { putStorage } from "../page/looking.js";
import type { StateChanges } from "../protocol.ts";
import { WORLD } from "./frames.ts";
import type { Window } from "./window.ts";

interface StorageId {
  securityOrigin?: string;
  storageKey?: string;
  isLocalStorage: boolean;
}

const SAME_SITE = { strict: "Strict", lax: "Lax", none: "None" } as const;

/** The jar holds a header's bytes. */
const textOf = (bytes: string): string => Buffer.from(bytes, "latin1").toString();
const bytesOf = (text: string): string => Buffer.from(text).toString("latin1");

export function localStorageFor({ local }: StorageAreas) {
  const origins = [...local].filter(([origin, area]) => area.size > 0 && /^https?:/.test(origin));
  return {
    cookies: [],
    origins: origins.map(([origin, area]) => ({ origin, localStorage: Array.from(area, ([name, value]) => ({ name, value })) })),
  };
}

export class State {
  readonly #context: BrowserContext;
  readonly #sessionStorage: StorageAreas["session"];
  /** The latest change to each item, in order. */
  readonly #changes = new Map<string, StateChanges["storage"][number]>();

  constructor(context: BrowserContext, { session }: StorageAreas) {
    this.#context = context;
    this.#sessionStorage = session;
  }

  /** One that Chromium refuses does not lose the rest. */
  async putCookies(cookies: StoredCookie[]): Promise<void> {
    const given = cookies.map(({ name, value, domain, hostOnly, path, expires, secure, httpOnly, sameSite }) => ({
      name: textOf(name),
      value: textOf(value),
      domain: hostOnly ? domain : `.${domain}`,
      expires: expires === null ? -1 : Math.max(expires / 1000, 1),
      ...(sameSite && { sameSite: SAME_SITE[sameSite] }),
      ...{ path, secure, httpOnly },
    }));
    if (given.length === 0) return;
    await this.#context.addCookies(given).catch(() => Promise.allSettled(given.map((cookie) => this.#context.addCookies([cookie]))));
  }

  async take(): Promise<StateChanges> {
    const cookies = (await this.#context.cookies()).filter(({ partitionKey }) => !partitionKey).map(storedCookie);
    const storage = [...this.#changes.values()];
    this.#changes.clear();
    return { cookies, storage };
  }

  async watch({ cdp, page, opener }: Window): Promise<void> {
    cdp.on("DOMStorage.domStorageItemAdded", ({ storageId, key, newValue }) => this.#changed(storageId, key, newValue));
    cdp.on("DOMStorage.domStorageItemUpdated", ({ storageId, key, newValue }) => this.#changed(storageId, key, newValue));
    cdp.on("DOMStorage.domStorageItemRemoved", ({ storageId, key }) => this.#changed(storageId, key, null));
    cdp.on("DOMStorage.domStorageItemsCleared", ({ storageId }) => this.#changed(storageId, null, null));
    await cdp.send("DOMStorage.enable");
    if (!opener || !/^https?:/.test(page.url())) return;
    // Its scripts have run for a moment unwatched.
    const storageId = { securityOrigin: new URL(page.url()).origin, isLocalStorage: true };
    const { entries } = await cdp.send("DOMStorage.getDOMStorageItems", { storageId }).catch(() => ({ entries: [] }));
    for (const [key, value] of entries) this.#changed(storageId, key, value);
  }

  /** For the first document of an origin, before its scripts run. */
  async seedSessionStorage({ cdp, page }: Window, origin: string): Promise<void> {
    const area = this.#sessionStorage.get(origin);
    if (!area?.size) return;
    this.#sessionStorage.delete(origin);
    const source = `(${putStorage})(...${JSON.stringify([origin, [...area]])})`;
    const { identifier } = await cdp.send("Page.addScriptToEvaluateOnNewDocument", { source, worldName: WORLD });
    page.once("domcontentloaded", () => cdp.send("Page.removeScriptToEvaluateOnNewDocument", { identifier }));
  }

  #changed({ securityOrigin: origin = "", storageKey, isLocalStorage }: StorageId, key: string | null, value: string | null): void {
    // What a frame stores under another site is not its origin's own.
    if (storageKey?.includes("^")) return;
    const id = JSON.stringify([isLocalStorage, origin, key]);
    this.#changes.delete(id);
    this.#changes.set(id, [isLocalStorage ? "local" : "session", origin, key, value]);
  }
}

function storedCookie({ name, value, domain, path, expires, secure, httpOnly, sameSite }: Cookie): StoredCookie {
  return {
    name: bytesOf(name),
    value: bytesOf(value),
    domain: domain.replace(/^\./, ""),
    hostOnly: !domain.startsWith("."),
    path,
    expires: expires < 0 ? null : Math.round(expires * 1000),
    secure,
    httpOnly,
    sameSite: sameSite === "None" && !secure ? null : (sameSite.toLowerCase() as StoredCookie["sameSite"]),
  };
}
