// As much of fake-indexeddb's insides as is used here. build/guest-packages.mjs finds these files.
declare module "fake-indexeddb/build/esm/lib/ObjectStore.js" {
  import type Database from "fake-indexeddb/build/esm/lib/Database.js";
  import type Index from "fake-indexeddb/build/esm/lib/Index.js";

  export interface StoredRecord {
    key: unknown;
    value: unknown;
  }

  export default class ObjectStore {
    constructor(database: Database, name: string, keyPath: unknown, autoIncrement: boolean);
    name: string;
    keyPath: unknown;
    autoIncrement: boolean;
    keyGenerator: { num: number } | null;
    rawIndexes: Map<string, Index>;
    records: { get(key: unknown): StoredRecord | undefined; values(range?: unknown): Iterable<StoredRecord> };
    storeRecord(record: StoredRecord, noOverwrite: boolean, rollbackLog?: unknown): unknown;
    deleteRecord(key: unknown, rollbackLog?: unknown): void;
    clear(rollbackLog?: unknown): void;
  }
}

declare module "fake-indexeddb/build/esm/lib/Index.js" {
  export default class Index {
    constructor(store: object, name: string, keyPath: unknown, multiEntry: boolean, unique: boolean);
    name: string;
    keyPath: unknown;
    multiEntry: boolean;
    unique: boolean;
    initialized: boolean;
  }
}

declare module "fake-indexeddb/build/esm/lib/Database.js" {
  import type ObjectStore from "fake-indexeddb/build/esm/lib/ObjectStore.js";

  export default class Database {
    constructor(name: string, version: number);
    name: string;
    version: number;
    rawObjectStores: Map<string, ObjectStore>;
    connections: { _closePending: boolean; dispatchEvent(event: object): void }[];
    processTransactions(): void;
  }
}

declare module "fake-indexeddb/build/esm/lib/errors.js";
