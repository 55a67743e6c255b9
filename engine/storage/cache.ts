// https://w3c.github.io/ServiceWorker/#cache-interface
import { sourceOfBytes } from "../fetch/body-source.ts";
import type { FetchPartial } from "../fetch/fetch.ts";
import { Request } from "../fetch/request.ts";
import { Response } from "../fetch/response.ts";
import type { GlobalScope } from "../html/scripting/global-scope.ts";
import { headerValue } from "../net/messages.ts";
import { isHttp, withoutFragment } from "../url/href.ts";
import type { Outcome, PagePromise } from "../webidl/page-promise.ts";
import { PlatformObject } from "../webidl/platform-object.ts";
import type { TextArea } from "./text-area.ts";

type HeaderList = Request["headers"]["list"];

export interface QueryOptions {
  ignoreSearch?: boolean;
  ignoreMethod?: boolean;
  ignoreVary?: boolean;
}

/** An entry's key is its cache's id, a space, and the JSON of this. Its value is the JSON of a StoredResponse. */
interface StoredRequest {
  url: string;
  headers: HeaderList;
  /** The names in the response's Vary header. */
  vary: string[];
}

interface StoredResponse extends Pick<Response, "type" | "url" | "redirected" | "status" | "statusText"> {
  headers: HeaderList;
  base64: string | null;
}

const toRequest = (input: Request | string): Request => (typeof input === "string" ? new Request(input) : input);

export class Cache extends PlatformObject {
  private readonly scope: GlobalScope;
  private readonly area: TextArea;
  private readonly prefix: string;

  constructor(scope: GlobalScope, area: TextArea, id: string) {
    super();
    this.scope = scope;
    this.area = area;
    this.prefix = `${id} `;
  }

  match(input: Request | string, options: QueryOptions): PagePromise<Response | undefined> {
    const [key] = this.query(input, options);
    return this.later(key, (found) => (found ? this.responseAt(found) : undefined));
  }

  matchAll(input: Request | string | undefined, options: QueryOptions): PagePromise<readonly Response[]> {
    return this.later(this.query(input, options), (keys) => Object.freeze(keys.flatMap((key) => this.responseAt(key) ?? [])));
  }

  keys(input: Request | string | undefined, options: QueryOptions): PagePromise<readonly Request[]> {
    const stored = this.query(input, options).map((key) => this.requestAt(key));
    return this.later(stored, () => Object.freeze(stored.map(({ url, headers }) => new Request(url, { headers }))));
  }

  async delete(input: Request | string, options: QueryOptions): Promise<boolean> {
    const keys = this.query(input, options);
    this.area.write(new Map(keys.map((key) => [key, null])));
    return keys.length > 0;
  }

  async put(input: Request | string, response: Response): Promise<void> {
    const request = storable(toRequest(input));
    this.store([await this.entryFor(request, response)]);
  }

  add(input: Request | string): Promise<void> {
    return this.addAll([input]);
  }

  async addAll(inputs: (Request | string)[]): Promise<void> {
    const entries = inputs
      .map(toRequest)
      .map(storable)
      .map(async (request) => {
        const fetching = (this.scope as FetchPartial).fetch(request, {});
        const { fulfilled, value } = await new Promise<Outcome>((resolve) => (fetching.onSettled = resolve));
        if (!fulfilled) throw value;
        if (!(value as Response).ok) throw new TypeError(`The request for ${request.url} failed.`);
        return this.entryFor(request, value as Response);
      });
    this.store(await Promise.all(entries));
  }

  // https://w3c.github.io/ServiceWorker/#query-cache
  query(input: Request | string | undefined, { ignoreSearch, ignoreMethod, ignoreVary }: QueryOptions): string[] {
    const keys = this.area.keysFrom(this.prefix);
    if (input === undefined) return keys;
    const request = toRequest(input);
    const comparable = (url: string): string => (ignoreSearch ? url.replace(/[?#].*/s, "") : withoutFragment(url));
    if (request.method !== "GET" && !ignoreMethod) return [];
    return keys.filter((key) => {
      const { url, headers, vary } = this.requestAt(key);
      if (comparable(url) !== comparable(request.url)) return false;
      return ignoreVary || vary.every((name) => headerValue(headers, name) === headerValue(request.headers.list, name));
    });
  }

  responseAt(key: string): Response | undefined {
    const text = this.area.entries.get(key);
    if (!text) return undefined;
    const { headers, base64, ...rest } = JSON.parse(text) as StoredResponse;
    const response = Object.assign(new Response(), rest);
    Object.assign(response.headers, { list: headers, isImmutable: true });
    if (base64 !== null) response.setBody(sourceOfBytes(new Uint8Array(Buffer.from(base64, "base64"))));
    return response;
  }

  private requestAt(key: string): StoredRequest {
    return JSON.parse(key.slice(this.prefix.length)) as StoredRequest;
  }

  private later<T, Result>(value: T, convert: (value: T) => Result): PagePromise<Result> {
    return this.scope.promiseFrom(Promise.resolve(value), convert);
  }

  private async entryFor(request: Request, response: Response): Promise<[Request, key: string, value: string]> {
    const { type, url, redirected, status, statusText, hasBody, headers } = response;
    const vary: string[] = (headers.get("vary") ?? "").toLowerCase().match(/[^\s,]+/g) ?? [];
    if (status === 206 || vary.includes("*"))
      throw new TypeError("A partial response, or one that varies by everything, cannot be cached.");
    const bytes = await response.takeBytes();
    const key: StoredRequest = { url: request.url, headers: request.headers.list, vary };
    const base64 = hasBody ? Buffer.from(bytes).toString("base64") : null;
    const value: StoredResponse = { type, url, redirected, status, statusText, headers: headers.list, base64 };
    return [request, this.prefix + JSON.stringify(key), JSON.stringify(value)];
  }

  private store(entries: [Request, key: string, value: string][]): void {
    const changes = new Map<string, string | null>(entries.flatMap(([request]) => this.query(request, {})).map((key) => [key, null]));
    for (const [, key, value] of entries) changes.set(key, value);
    this.area.write(changes);
  }
}

function storable(request: Request): Request {
  if (!isHttp(request.url) || request.method !== "GET")
    throw new TypeError("Only GET requests for http and https addresses can be cached.");
  return request;
}
