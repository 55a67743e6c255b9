// https://httpwg.org/http-extensions/draft-ietf-httpbis-rfc6265bis.html
import type { Cookie, CookieJar as ToughJar, MemoryCookieStore } from "tough-cookie";
import { DAY_MS, MB, MINUTE_MS } from "../../base/units.ts";
import { isHttp } from "../url/href.ts";
import { toughCookie } from "./cookie-library.ts";
import type { NetRequest } from "./messages.ts";
import { isSameSite, isTrustworthy } from "./sites.ts";

/** A cookie as plain data. */
export interface StoredCookie {
  name: string;
  value: string;
  domain: string;
  hostOnly: boolean;
  path: string;
  /** A `Date.now()` time, or null for a cookie that lasts as long as the session. */
  expires: number | null;
  secure: boolean;
  httpOnly: boolean;
  sameSite: "strict" | "lax" | "none" | null;
}

/** How a request stands to the site that the person is on. */
type SiteContext = "same-site" | "safe-navigation" | "unsafe-navigation" | "cross-site";

type CookieRequest = Pick<NetRequest, "destination" | "method" | "origin" | "topUrl">;

const MAX_COOKIE_LENGTH = 4096;
/** With its attributes, and of a path that comes from the address. */
const MAX_TEXT_LENGTH = 8192;
const MAX_JAR_BYTES = 16 * MB;
const COOKIE_OVERHEAD_BYTES = 256;
const MAX_COOKIES_PER_DOMAIN = 180;
const MAX_DOMAINS = 500;
const MAX_LIFE_MS = 400 * DAY_MS;
/** Sign-in flows post back across sites, so Chromium lets a new cookie with no SameSite go along. */
const LAX_POST_MS = 2 * MINUTE_MS;

export class CookieJar {
  /** Hears of each cookie that a server sets or removes. */
  onServerChange: (cookie: StoredCookie) => void = () => {};
  /** Made for the first cookie. */
  #made: ToughJar | undefined;
  /** Oldest first. */
  readonly #bytesByDomain = new Map<string, number>();
  #bytes = 0;

  headerFor(url: URL, request: CookieRequest): string {
    return this.#made ? this.#read(url, contextOf(url, request), true) : "";
  }

  receive(url: URL, request: CookieRequest, setCookie: string): void {
    const cookie = this.#write(url, contextOf(url, request), true, setCookie);
    if (cookie) this.onServerChange(cookie);
  }

  /** The getter of `document.cookie`. */
  readByScript(address: string, topUrl: string): string {
    const url = webUrl(address);
    const header = url && this.#made ? this.#read(url, scriptContext(url, topUrl), false) : "";
    return Buffer.from(header, "latin1").toString();
  }

  /** The setter of `document.cookie`. Gives the cookie if it was taken. */
  writeByScript(address: string, topUrl: string, text: string): StoredCookie | undefined {
    const url = webUrl(address);
    return url && this.#write(url, scriptContext(url, topUrl), false, Buffer.from(text).toString("latin1"));
  }

  all(): StoredCookie[] {
    if (!this.#made) return [];
    const cookies = Object.keys(this.#store.idx).flatMap((domain) => this.#cookiesOf(domain));
    return cookies.filter((cookie) => cookie.TTL() > 0).map(toStored);
  }

  /** Takes a cookie from another jar or from a profile, on trust. */
  put({ name, expires, sameSite, ...fields }: StoredCookie): void {
    const cookie = new (toughCookie().Cookie)({
      ...fields,
      key: name,
      expires: expires === null ? "Infinity" : new Date(expires),
      sameSite: sameSite ?? undefined,
    });
    const old = this.#store.idx[fields.domain]?.[fields.path]?.[name];
    if (old) Object.assign(cookie, { creation: old.creation, creationIndex: old.creationIndex });
    void this.#store.putCookie(cookie);
    this.#evict(fields.domain);
  }

  get #jar(): ToughJar {
    return (this.#made ??= new (toughCookie().CookieJar)(undefined, { looseMode: true }));
  }

  get #store(): MemoryCookieStore {
    return this.#jar.store as MemoryCookieStore;
  }

  #read(url: URL, context: SiteContext, http: boolean): string {
    const cookies = this.#jar.getCookiesSync(url.href, { http, sort: true });
    return cookies
      .filter((cookie) => travels(cookie, context))
      .map((cookie) => cookie.cookieString())
      .join("; ");
  }

  #write(url: URL, context: SiteContext, http: boolean, text: string): StoredCookie | undefined {
    const cookie = text.length > MAX_TEXT_LENGTH ? undefined : toughCookie().Cookie.parse(text, { loose: true });
    if (!cookie || cookie.key.length + cookie.value.length > MAX_COOKIE_LENGTH) return undefined;
    if (!cookie.path?.startsWith("/") && url.pathname.lastIndexOf("/") > MAX_TEXT_LENGTH) return undefined;
    if (cookie.secure && !isTrustworthy(url)) return undefined;
    if (cookie.sameSite === "none" ? !cookie.secure : context === "cross-site") return undefined;
    // tough-cookie would count Max-Age from each use, and takes a host that has no registrable domain for a public suffix.
    const life = cookie.maxAge === null ? cookie.TTL() : Number(cookie.maxAge) * 1000 || 0;
    if (life !== Infinity) cookie.expires = new Date(life > 0 ? Date.now() + Math.min(life, MAX_LIFE_MS) : 0);
    cookie.maxAge = cookie.extensions = null;
    if (cookie.domain === url.hostname && /^([\d.]+|[^.]+)$/.test(url.hostname)) cookie.domain = null;

    const stored = this.#jar.setCookieSync(cookie, url.href, { http, ignoreError: true });
    if (!stored) return undefined;
    // These may be slices of the address, which would keep all of it alive.
    [stored.domain, stored.path] = structuredClone([stored.domain, stored.path]);
    this.#evict(stored.domain!);
    return toStored(stored);
  }

  #evict(domain: string): void {
    const cookies = this.#cookiesOf(domain);
    if (cookies.length > MAX_COOKIES_PER_DOMAIN) {
      const oldest = cookies.reduce((a, b) => (a.creationIndex < b.creationIndex ? a : b));
      const byPath = this.#store.idx[domain];
      delete byPath[oldest.path!][oldest.key];
      // The store would keep an emptied path, and walk it on every later request.
      if (Object.keys(byPath[oldest.path!]).length === 0) delete byPath[oldest.path!];
    }
    const bytes = cookies.reduce((sum, { key, value, path }) => sum + key.length + value.length + path!.length + COOKIE_OVERHEAD_BYTES, 0);
    this.#bytes += bytes - (this.#bytesByDomain.get(domain) ?? 0);
    this.#bytesByDomain.set(domain, bytes);
    for (const [oldest, freed] of this.#bytesByDomain) {
      if (this.#bytesByDomain.size <= MAX_DOMAINS && this.#bytes <= MAX_JAR_BYTES) return;
      delete this.#store.idx[oldest];
      this.#bytesByDomain.delete(oldest);
      this.#bytes -= freed;
    }
  }

  #cookiesOf(domain: string): Cookie[] {
    return Object.values(this.#store.idx[domain] ?? {}).flatMap((byName) => Object.values(byName));
  }
}

function webUrl(address: string): URL | undefined {
  return isHttp(address) ? new URL(address) : undefined;
}

function scriptContext(url: URL, topUrl: string): SiteContext {
  return isSameSite(url, topUrl) ? "same-site" : "cross-site";
}

function contextOf(url: URL, { destination, method, origin, topUrl }: CookieRequest): SiteContext {
  const fromSameSite = origin === null || isSameSite(url, origin);
  if (destination !== "document") return fromSameSite ? scriptContext(url, topUrl) : "cross-site";
  if (fromSameSite) return "same-site";
  return method === "GET" ? "safe-navigation" : "unsafe-navigation";
}

function travels(cookie: Cookie, context: SiteContext): boolean {
  if (context === "same-site" || cookie.sameSite === "none") return true;
  if (context === "safe-navigation") return cookie.sameSite !== "strict";
  return context === "unsafe-navigation" && !cookie.sameSite && Date.now() - Number(cookie.creation) < LAX_POST_MS;
}

function toStored(cookie: Cookie): StoredCookie {
  return {
    name: cookie.key,
    value: cookie.value,
    domain: cookie.domain!,
    hostOnly: cookie.hostOnly ?? false,
    path: cookie.path!,
    expires: cookie.expires instanceof Date ? cookie.expires.getTime() : null,
    secure: cookie.secure,
    httpOnly: cookie.httpOnly,
    sameSite: (cookie.sameSite as StoredCookie["sameSite"]) ?? null,
  };
}
