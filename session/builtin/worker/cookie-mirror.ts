// `document.cookie` must answer at once, so a worker keeps a copy of the session's cookies. HttpOnly ones come without their values.
import { CookieJar, type StoredCookie } from "../../../engine/net/cookie-jar.ts";
import type { Outbox } from "./outbox.ts";

export class CookieMirror {
  readonly jar = new CookieJar();
  readonly #outbox: Outbox;
  readonly #lastWrites = new Map<string, number>();
  #writes = 0;

  constructor(cookies: StoredCookie[], outbox: Outbox) {
    this.#outbox = outbox;
    for (const cookie of cookies) this.jar.put(cookie);
  }

  write(url: string, topUrl: string, text: string): void {
    const cookie = this.jar.writeByScript(url, topUrl, text);
    if (!cookie) return;
    const [key, write] = [keyOf(cookie), ++this.#writes];
    this.#lastWrites.set(key, write);
    this.#outbox.sendState(key, text.length, { type: "cookie", cookie, write });
  }

  /** When the page's write and a server's cross on the way, the page's reaches the real jar last, so it wins here too. */
  update(cookie: StoredCookie, afterWrite: number): void {
    if ((this.#lastWrites.get(keyOf(cookie)) ?? 0) <= afterWrite) this.jar.put(cookie);
  }
}

function keyOf({ domain, path, name }: StoredCookie): string {
  return JSON.stringify(["cookie", domain, path, name]);
}
