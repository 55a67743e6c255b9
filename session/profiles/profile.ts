// A named set of cookies, local storage and databases that outlasts its sessions. It lies in one file, which only its owner can read.
import { randomUUID } from "node:crypto";
import { mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { codeOf, LecternError } from "../../base/errors.ts";
import { groupBy } from "../../base/groups.ts";
import type { StoredCookie } from "../../engine/net/cookie-jar.ts";
import { segmentFor } from "../files/names.ts";

export interface StoredItem {
  origin: string;
  key: string;
  value: string;
}

export interface ProfileState {
  cookies: StoredCookie[];
  storage: StoredItem[];
  /** IndexedDB. A profile that has none leaves it out. */
  databases?: StoredItem[];
}

const FORMAT_VERSION = 1;

/** A lock that a killed process left behind is broken after this long. */
const STALE_LOCK_MS = 5000;
const LOCK_RETRIES = { retries: 300, factor: 1.5, minTimeout: 5, maxTimeout: 50, randomize: true };
/** Windows refuses to replace a file while a virus scanner or another reader has it open. */
const BUSY_CODES = ["EPERM", "EACCES", "EBUSY"];
const RENAME_DELAYS_MS = [10, 30, 100, 300, 1000];

export function defaultProfilesFolder(): string {
  return join(process.env.XDG_DATA_HOME || process.env.LOCALAPPDATA || join(homedir(), ".local", "share"), "lectern", "profiles");
}

export class Profile {
  readonly path: string;

  constructor(folder: string, account: string, name: string) {
    this.path = join(folder, segmentFor(account), `${segmentFor(name)}.json`);
  }

  /** A profile that has never been written is empty. One that cannot be read is left as it is. */
  async read(): Promise<ProfileState> {
    let stored;
    try {
      stored = JSON.parse(await readFile(this.path, "utf8"));
    } catch (error) {
      if (codeOf(error) === "ENOENT") return { cookies: [], storage: [] };
      throw this.#unusable(error instanceof SyntaxError ? "is damaged" : `cannot be read (${codeOf(error)})`);
    }
    if (stored?.version !== FORMAT_VERSION) throw this.#unusable("was written by another version of Lectern");
    if (![stored.cookies, stored.storage, stored.databases ?? []].every(Array.isArray)) throw this.#unusable("is damaged");
    return { cookies: stored.cookies, storage: stored.storage, databases: stored.databases };
  }

  /** Applies the difference between two states, and leaves alone what other sessions have changed meanwhile. */
  async update(before: ProfileState, after: ProfileState): Promise<void> {
    const unlock = await this.#lock();
    try {
      const { cookies, storage, databases = [] } = await this.read();
      const mergedDatabases = mergedByDatabase(databases, before.databases ?? [], after.databases ?? []);
      await this.#write({
        cookies: merged(cookies, before.cookies, after.cookies, ({ domain, path, name }) => [domain, path, name]),
        storage: merged(storage, before.storage, after.storage, ({ origin, key }) => [origin, key]),
        databases: mergedDatabases.length ? mergedDatabases : undefined,
      });
    } finally {
      await unlock().catch(() => {});
    }
  }

  /** Against other sessions and other processes alike. */
  async #lock(): Promise<() => Promise<void>> {
    try {
      const { lock } = await import("proper-lockfile");
      await mkdir(dirname(this.path), { recursive: true, mode: 0o700 });
      return await lock(this.path, { realpath: false, stale: STALE_LOCK_MS, retries: LOCK_RETRIES, onCompromised: process.emitWarning });
    } catch (error) {
      throw this.#unusable(`cannot be written (${codeOf(error)})`);
    }
  }

  /** A crash leaves the old file or the new one, never half of either. */
  async #write(state: ProfileState): Promise<void> {
    const draft = `${this.path}.${randomUUID()}.tmp`;
    try {
      await writeFile(draft, JSON.stringify({ version: FORMAT_VERSION, ...state }), { mode: 0o600, flush: true });
      await renamePatiently(draft, this.path);
    } catch (error) {
      await rm(draft, { force: true }).catch(() => {});
      throw this.#unusable(`cannot be written (${codeOf(error)})`);
    }
  }

  #unusable(how: string): LecternError {
    return new LecternError("bad_argument", `The profile ${how}. Ask the operator to mend or delete ${this.path}.`);
  }
}

async function renamePatiently(from: string, to: string): Promise<void> {
  for (const delay of RENAME_DELAYS_MS) {
    try {
      return await rename(from, to);
    } catch (error) {
      if (!BUSY_CODES.includes(codeOf(error))) throw error;
      await sleep(delay);
    }
  }
  await rename(from, to);
}

/** A database that this session has changed is taken whole, since records from two sessions might break its rules. */
function mergedByDatabase(stored: StoredItem[], before: StoredItem[], after: StoredItem[]): StoredItem[] {
  const grouped = (items: StoredItem[]) => [...groupBy(items, ({ origin, key }) => `${origin} ${key.split("\n", 1)[0]}`)];
  return merged(grouped(stored), grouped(before), grouped(after), ([id]) => [id]).flatMap(([, items]) => items);
}

function merged<Item>(stored: Item[], before: Item[], after: Item[], identify: (item: Item) => string[]): Item[] {
  const [result, old, current] = [stored, before, after].map(
    (items) => new Map(items.map((item) => [JSON.stringify(identify(item)), item])),
  );
  for (const key of old.keys()) if (!current.has(key)) result.delete(key);
  for (const [key, item] of current) if (JSON.stringify(item) !== JSON.stringify(old.get(key))) result.set(key, item);
  return [...result.values()];
}
