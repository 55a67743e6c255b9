// `document.cookie` must answer at once, so a worker keeps a copy of the session's cookies. HttpOnly ones come without their values.
import { CookieJar, type StoredCookie } from "../../../engine/net/cookie-jar.ts";
import type { Outbox } from "./outbox.ts";

/** The jar's library takes over a megabyte, so this many cookies wait for a script to ask. */
const MAX_WAITING = 200;

export class CookieMirror {
  readonly #jar = new CookieJar();
  readonly #waiting: StoredCookie[];
  readonly #outbox: Outbox;
  readonly #lastWrites = new Map<string, number>();
  #writes = 0;

  constructor(cookies: StoredCookie[], outbox: Outbox) {
    this.#outbox = outbox;
    this.#waiting = cookies;
  }

  read(url: string, topUrl: string): string {
    this.#fillJar();
    return this.#jar.readByScript(url, topUrl);
  }

  write(url: string, topUrl: string, text: string): void {
    this.#fillJar();
    const cookie = this.#jar.writeByScript(url, topUrl, text);
    if (!cookie) return;
    const [key, write] = [keyOf(cookie), ++this.#writes];
    this.#lastWrites.set(key, write);
    this.#outbox.sendState(key, text.length, { type: "cookie", cookie, write });
  }

  /** When the page's write and a server's cross on the way, the page's reaches the real jar last, so it wins here too. */
  update(cookie: StoredCookie, afterWrite: number): void {
    if ((this.#lastWrites.get(keyOf(cookie)) ?? 0) <= afterWrite && this.#waiting.push(cookie) > MAX_WAITING) this.#fillJar();
  }

  #fillJar(): void {
    for (const cookie of this.#waiting.splice(0)) this.#jar.put(cookie);
  }
}

function keyOf({ domain, path, name }: StoredCookie): string {
  return JSON.stringify(["cookie", domain, path, name]);
}
