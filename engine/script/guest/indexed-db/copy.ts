// A realm's copy of one database, kept in step with the session's. See storage/database-link.ts.
import { IDBKeyRange, IDBVersionChangeEvent } from "fake-indexeddb";
import Database from "fake-indexeddb/build/esm/lib/Database.js";
import Index from "fake-indexeddb/build/esm/lib/Index.js";
import ObjectStore from "fake-indexeddb/build/esm/lib/ObjectStore.js";
import { host } from "./host.ts";

/** It is stored in profiles. */
export interface Schema {
  version: number;
  stores: (Pick<ObjectStore, "name" | "keyPath" | "autoIncrement"> & {
    id: number;
    indexes: Pick<Index, "name" | "keyPath" | "multiEntry" | "unique">[];
  })[];
}

/** By store: the keys that have been written to since the last commit. */
const touched = new WeakMap<ObjectStore, Map<string, unknown>>();

function toPlainKey(key: unknown): unknown {
  if (Array.isArray(key)) return key.map(toPlainKey);
  if (typeof key === "string") return `s${key}`;
  if (typeof key === "number") return `n${key}`;
  return key instanceof Date ? `d${key.getTime()}` : `b${new Uint8Array(key as ArrayBuffer).join()}`;
}

function fromPlainKey(plain: unknown): unknown {
  if (Array.isArray(plain)) return plain.map(fromPlainKey);
  const [kind, rest] = [(plain as string)[0], (plain as string).slice(1)];
  if (kind === "s" || kind === "n") return kind === "s" ? rest : Number(rest);
  return kind === "d" ? new Date(Number(rest)) : Uint8Array.from(rest ? rest.split(",") : [], Number).buffer;
}

export function watchStores(): void {
  const { prototype } = ObjectStore;
  const { storeRecord, deleteRecord, clear } = prototype;
  function touch(store: ObjectStore, key: unknown): void {
    if (!touched.has(store)) touched.set(store, new Map());
    touched.get(store)!.set(JSON.stringify(toPlainKey(key)), key);
  }
  prototype.storeRecord = function (...args) {
    const key = storeRecord.apply(this, args);
    touch(this, key);
    return key;
  };
  prototype.deleteRecord = function (range, rollbackLog) {
    for (const { key } of this.records.values(range instanceof IDBKeyRange ? range : IDBKeyRange.only(range))) touch(this, key);
    deleteRecord.call(this, range, rollbackLog);
  };
  prototype.clear = function (rollbackLog) {
    for (const { key } of this.records.values()) touch(this, key);
    clear.call(this, rollbackLog);
  };
}

export class Copy {
  private readonly name: string;
  private readonly key: string;
  /** The factory's, by name. */
  private readonly databases: Map<string, Database>;
  /** An id stays when its store is renamed. */
  private ids = new Map<ObjectStore, number>();
  private isStored = false;
  private users = 0;
  /** Null once the turn has come. */
  private waiting: (() => void)[] | null = null;

  constructor(name: string, databases: Map<string, Database>) {
    this.name = name;
    this.key = JSON.stringify(name);
    this.databases = databases;
  }

  /** Missing if there is no such database. */
  get database(): Database | undefined {
    return this.databases.get(this.name);
  }

  /** Runs `work` when no other realm is using the database. Call `release` afterwards. */
  acquire(work: () => void): void {
    if (this.users++ > 0) return void (this.waiting ? this.waiting.push(work) : work());
    this.waiting = [work];
    host.awaitDatabaseTurn(this.key, (isAfresh, changes) => {
      if (isAfresh) this.rebuild(changes[1] === undefined ? undefined : (JSON.parse(changes[1] as string) as Schema));
      this.apply(isAfresh ? changes.slice(2) : changes);
      const waiting = this.waiting!;
      this.waiting = null;
      for (const each of waiting) each();
    });
  }

  release(): void {
    if (--this.users > 0) return;
    if (this.isStored && !this.database) host.commitToDatabase([], [this.key]);
    this.isStored &&= this.database !== undefined;
    host.endDatabaseTurn(this.key);
  }

  /** Throws if the origin's storage is full. */
  commit(storeNames: Set<string>, isUpgrade: boolean): void {
    const { version, rawObjectStores } = this.database!;
    const stores = [...rawObjectStores.values()].filter(({ name }) => isUpgrade || storeNames.has(name));
    let lastId = Math.max(0, ...this.ids.values());
    const ids = isUpgrade ? new Map(stores.map((store) => [store, this.ids.get(store) ?? ++lastId])) : this.ids;
    const changes = stores.flatMap((store) => changesIn(store, `${this.key}\n${ids.get(store)}`));
    // A database that was deleted in this turn left its entries, and no store of its has an id any more.
    const isNew = isUpgrade && !stores.some((store) => this.ids.has(store));
    const dropped = isNew ? [this.key] : [...this.ids].filter(([store]) => !ids.has(store)).map(([, id]) => `${this.key}\n${id}`);
    if (isUpgrade) changes.unshift(this.key, JSON.stringify(schemaOf(version, ids)));
    host.commitToDatabase(changes, dropped);
    for (const store of stores) touched.delete(store);
    this.ids = ids;
    this.isStored = true;
  }

  private rebuild(schema: Schema | undefined): void {
    const old = this.database;
    this.databases.delete(this.name);
    this.ids = new Map();
    this.isStored = schema !== undefined;
    if (schema) this.databases.set(this.name, this.build(schema));
    // Departure: a connection hears of another realm's upgrade only when it is next used, and so never blocks one.
    for (const connection of old?.connections.filter((each) => !each._closePending) ?? []) {
      connection.dispatchEvent(
        new IDBVersionChangeEvent("versionchange", { oldVersion: old!.version, newVersion: schema?.version ?? null }),
      );
    }
  }

  private build({ version, stores }: Schema): Database {
    const database = new Database(this.name, version);
    for (const { id, name, keyPath, autoIncrement, indexes } of stores) {
      const store = new ObjectStore(database, name, keyPath, autoIncrement);
      for (const { name, keyPath, multiEntry, unique } of indexes) {
        store.rawIndexes.set(name, Object.assign(new Index(store, name, keyPath, multiEntry, unique), { initialized: true }));
      }
      database.rawObjectStores.set(name, store);
      this.ids.set(store, id);
    }
    return database;
  }

  private apply(changes: unknown[]): void {
    const stores = new Map([...this.ids].map(([store, id]) => [String(id), store]));
    const stored: [ObjectStore, unknown, unknown][] = [];
    // All removals come first, or two records that swapped a unique value would clash.
    for (let at = 0; at < changes.length; at += 2) {
      const [, id, plainKey] = (changes[at] as string).split("\n");
      const [store, value] = [stores.get(id), changes[at + 1]];
      if (!store) continue;
      if (plainKey === undefined) store.keyGenerator!.num = Number(value);
      else {
        const key = fromPlainKey(JSON.parse(plainKey));
        store.deleteRecord(key);
        if (value) stored.push([store, key, (value as unknown[])[0]]);
      }
    }
    for (const [store, key, value] of stored) store.storeRecord({ key, value }, false);
    for (const store of stores.values()) touched.delete(store);
  }
}

/** A record's value goes in a list, since it may itself be undefined or text. */
function changesIn(store: ObjectStore, prefix: string): unknown[] {
  const changes: unknown[] = store.keyGenerator ? [prefix, String(store.keyGenerator.num)] : [];
  for (const [plainKey, key] of touched.get(store) ?? []) {
    const record = store.records.get(key);
    changes.push(`${prefix}\n${plainKey}`, record && [record.value]);
  }
  return changes;
}

function schemaOf(version: number, ids: Map<ObjectStore, number>): Schema {
  const stores = [...ids].map(([{ name, keyPath, autoIncrement, rawIndexes }, id]) => {
    const indexes = [...rawIndexes.values()].map(({ name, keyPath, multiEntry, unique }) => ({ name, keyPath, multiEntry, unique }));
    return { id, name, keyPath, autoIncrement, indexes };
  });
  return { version, stores };
}
