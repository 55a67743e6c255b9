// IndexedDB comes from a package, which keeps its databases in the realm's memory. This ties them to the session's.
import * as idb from "fake-indexeddb";
import type Database from "fake-indexeddb/build/esm/lib/Database.js";
import * as errors from "fake-indexeddb/build/esm/lib/errors.js";
import { Copy, watchStores, type Schema } from "../indexed-db/copy.ts";
import { mendEventTargets } from "../indexed-db/events.ts";
import { connect, host } from "../indexed-db/host.ts";
import { apply, defineValue, type Callable, type Dictionary, type NativeLookup } from "../intrinsics.ts";

interface Factory extends Dictionary {
  _databases: Map<string, Database>;
  /** By name: what an `open` or a `deleteDatabase` waits for. The package gets a promise, adds its work, and sets the result. */
  _connectionQueues: { get(name: string): Promise<unknown>; set(name: string, done: Promise<unknown>): void };
}

interface Transaction {
  mode: string;
  db: { _rawDatabase: Database };
  _scope: Set<string>;
  _state: string;
  _started: boolean;
  _requests: { request: { readyState: string } }[];
  /** Runs the next request or, if there is none, completes. */
  _start(): void;
  _abort(errorName: string): void;
  _markFinished(): void;
}

const factory = idb.indexedDB as unknown as Factory;
const copies = new Map<string, Copy>();

function copyOf(name: string): Copy {
  if (!copies.has(name)) copies.set(name, new Copy(name, factory._databases));
  return copies.get(name)!;
}

function linkFactory(): void {
  const queues = new Map<string, Promise<unknown>>();
  factory._connectionQueues = {
    get: (name) => Promise.resolve(queues.get(name)).then(() => new Promise<void>((begin) => copyOf(name).acquire(begin))),
    set: (name, done) =>
      queues.set(
        name,
        done.then(() => copyOf(name).release()),
      ),
  };
  defineValue(idb.IDBFactory.prototype, "databases", async () =>
    host.listDatabases().map(([key, schema]) => ({ name: JSON.parse(key), version: (JSON.parse(schema) as Schema).version })),
  );
}

/** The package takes a name as it comes, and a number would be another name than its text. */
function convertNames(): void {
  const takers = {
    IDBDatabase: "createObjectStore deleteObjectStore",
    IDBTransaction: "objectStore",
    IDBObjectStore: "createIndex deleteIndex index",
  };
  for (const [holder, names] of Object.entries({ ...takers, IDBFactory: "open deleteDatabase" })) {
    const { prototype } = (idb as unknown as Record<string, { prototype: Dictionary }>)[holder];
    for (const name of names.split(" ")) {
      const method = prototype[name] as Callable;
      defineValue(prototype, name, function (this: unknown, ...args: unknown[]) {
        if (holder === "IDBFactory") host.checkDatabaseAccess();
        if (args.length) args[0] = `${args[0] as string}`;
        return apply(method, this, args);
      });
    }
  }
}

function linkTransactions(): void {
  const prototype = idb.IDBTransaction.prototype as unknown as Transaction;
  const { _start: step, _markFinished: markFinished } = prototype;
  const holders = new WeakSet<Transaction>();

  prototype._start = function () {
    const database = this.db._rawDatabase;
    const copy = copyOf(database.name);
    if (!this._started) {
      this._started = true;
      return copy.acquire(() => {
        if (this._state === "finished") return copy.release();
        holders.add(this);
        if (copy.database === database) this._start();
        else this._abort("AbortError");
      });
    }
    const isComplete = this._state !== "finished" && this._requests.every(({ request }) => request.readyState === "done");
    try {
      if (isComplete && this.mode !== "readonly" && copy.database === database) copy.commit(this._scope, this.mode === "versionchange");
    } catch (error) {
      return this._abort((error as Error).name);
    }
    step.call(this);
  };

  prototype._markFinished = function () {
    markFinished.call(this);
    if (holders.delete(this)) copyOf(this.db._rawDatabase.name).release();
  };
}

export function install(native: NativeLookup): Dictionary {
  connect(native);
  // They are classes of their own there, and plain DOMExceptions in a browser.
  for (const { prototype } of Object.values<{ prototype: object }>(errors)) defineValue(prototype, "constructor", DOMException);
  mendEventTargets();
  watchStores();
  convertNames();
  linkFactory();
  linkTransactions();
  return { ...idb };
}
