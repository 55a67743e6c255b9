// https://w3c.github.io/ServiceWorker/#cachestorage-interface
import { randomUUID } from "node:crypto";
import type { Request } from "../fetch/request.ts";
import type { Response } from "../fetch/response.ts";
import { GlobalScope } from "../html/scripting/global-scope.ts";
import type { PagePromise } from "../webidl/page-promise.ts";
import { PlatformObject } from "../webidl/platform-object.ts";
import { Cache, type QueryOptions } from "./cache.ts";
import { TextArea } from "./text-area.ts";

/** Before a cache's name, it makes the key of the entry that holds its id. */
const NAME = ":";

export class CacheStorage extends PlatformObject {
  private readonly scope: GlobalScope;

  constructor(scope: GlobalScope) {
    super();
    this.scope = scope;
  }

  async open(name: string): Promise<Cache> {
    if (!this.area.entries.has(NAME + name)) this.area.write(new Map([[NAME + name, randomUUID()]]));
    return this.named(name);
  }

  async has(name: string): Promise<boolean> {
    return this.names.includes(name);
  }

  async keys(): Promise<string[]> {
    return this.names;
  }

  async delete(name: string): Promise<boolean> {
    if (!this.names.includes(name)) return false;
    this.area.write(new Map([NAME + name, ...this.named(name).query(undefined, {})].map((key) => [key, null])));
    return true;
  }

  match(input: Request | string, options: QueryOptions & { cacheName?: string }): PagePromise<Response | undefined> {
    const caches = this.names.filter((name) => name === (options.cacheName ?? name)).map((name) => this.named(name));
    const found = caches.find((cache) => cache.query(input, options).length > 0);
    return found?.match(input, options) ?? this.scope.promiseFrom(Promise.resolve(), () => undefined);
  }

  private get area(): TextArea {
    return new TextArea(this.scope, "cache");
  }

  private get names(): string[] {
    return this.area.keysFrom(NAME).map((key) => key.slice(NAME.length));
  }

  private named(name: string): Cache {
    return new Cache(this.scope, this.area, this.area.entries.get(NAME + name)!);
  }
}

export abstract class CacheStoragePartial extends GlobalScope {
  get caches(): CacheStorage {
    return this.singleton(CacheStorage);
  }
}
