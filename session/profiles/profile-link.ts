// Keeps one session's cookies, local storage and databases in step with its profile.
import { isDeepStrictEqual } from "node:util";
import { takingTurns } from "../../base/turns.ts";
import type { CookieJar } from "../../engine/net/cookie-jar.ts";
import { storageArea, type StorageAreas } from "../requests/storage.ts";
import type { Profile, ProfileState, StoredItem } from "./profile.ts";

/** A page may change a cookie between calls, as when it renews a sign-in, and the process may be killed before the next. */
const SAVE_EVERY_MS = 1000;

export class ProfileLink {
  readonly profile: Profile;
  readonly #cookies: CookieJar;
  readonly #storage: StorageAreas;
  /** The session's state when it was last in step. */
  #known: ProfileState | undefined;
  #timer: NodeJS.Timeout | undefined;
  #isClosed = false;
  readonly #inTurn = takingTurns(1);

  constructor(profile: Profile, cookies: CookieJar, storage: StorageAreas) {
    this.profile = profile;
    this.#cookies = cookies;
    this.#storage = storage;
  }

  async loadOnce(): Promise<void> {
    if (this.#known) return;
    const { cookies, storage, databases = [] } = await this.profile.read();
    for (const cookie of cookies) this.#cookies.put(cookie);
    for (const { origin, key, value } of storage) storageArea(this.#storage, "local", origin).set(key, value);
    for (const { origin, key, value } of databases) storageArea(this.#storage, "indexed", origin).set(key, value);
    this.#known = this.#current();
    if (!this.#isClosed) this.#timer = setTimeout(() => this.save(), SAVE_EVERY_MS).unref();
  }

  /** What a call did has happened, so a profile that cannot be written does not make it look failed. */
  save(): Promise<void> {
    return this.#inTurn(() => this.#saveChanges()).then(
      () => void (this.#isClosed || this.#timer?.refresh()),
      (error) => process.emitWarning(error),
    );
  }

  close(): Promise<void> {
    this.#isClosed = true;
    clearTimeout(this.#timer);
    return this.save();
  }

  async #saveChanges(): Promise<void> {
    const current = this.#current();
    if (!this.#known || isDeepStrictEqual(current, this.#known)) return;
    await this.profile.update(this.#known, current);
    this.#known = current;
  }

  #current(): ProfileState {
    return { cookies: this.#cookies.all(), storage: itemsIn(this.#storage.local), databases: itemsIn(this.#storage.indexed) };
  }
}

function itemsIn(areas: StorageAreas["local"]): StoredItem[] {
  return [...areas].flatMap(([origin, area]) => Array.from(area, ([key, value]) => ({ origin, key, value })));
}
