// Keeps one session's cookies and local storage in step with its profile.
import { isDeepStrictEqual } from "node:util";
import type { CookieJar } from "../../engine/net/cookie-jar.ts";
import { storageArea, type StorageAreas } from "../storage.ts";
import type { Profile, ProfileState } from "./profile.ts";

export class ProfileLink {
  readonly profile: Profile;
  readonly #cookies: CookieJar;
  readonly #storage: StorageAreas;
  /** The session's state when it was last in step. */
  #known: ProfileState | undefined;

  constructor(profile: Profile, cookies: CookieJar, storage: StorageAreas) {
    this.profile = profile;
    this.#cookies = cookies;
    this.#storage = storage;
  }

  async loadOnce(): Promise<void> {
    if (this.#known) return;
    const { cookies, storage } = await this.profile.read();
    for (const cookie of cookies) this.#cookies.put(cookie);
    for (const { origin, key, value } of storage) storageArea(this.#storage, "local", origin).set(key, value);
    this.#known = this.#current();
  }

  async save(): Promise<void> {
    const current = this.#current();
    if (!this.#known || isDeepStrictEqual(current, this.#known)) return;
    await this.profile.update(this.#known, current);
    this.#known = current;
  }

  #current(): ProfileState {
    const storage = [...this.#storage.local].flatMap(([origin, area]) => Array.from(area, ([key, value]) => ({ origin, key, value })));
    return { cookies: this.#cookies.all(), storage };
  }
}
