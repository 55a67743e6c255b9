// https://www.rfc-editor.org/rfc/rfc9111
import CachePolicy from "http-cache-semantics";
import { LRUCache } from "lru-cache";
import { LecternError } from "../../base/errors.ts";
import { joinChunks } from "./bodies.ts";
import type { WireRequest } from "./http/exchange.ts";
import { type HeaderList, headerValue, isEventStream, type NetRequest } from "./messages.ts";
import type { WireLimits, WireResponse } from "./transport.ts";
import { textWeight } from "./weight.ts";

/** The two shelves that a session may use. */
export interface CacheScope {
  /** For responses that depend on nobody's identity. */
  shared: string;
  /** For the rest. No other session has this name. */
  own: string;
}

interface Entry {
  policy: CachePolicy;
  status: number;
  statusText: string;
  headers: HeaderList;
  bytes: Uint8Array;
  /** Of the headers, and of the request that the policy remembers. */
  textBytes: number;
}

type Send = (wire: WireRequest) => Promise<WireResponse>;

/** What an entry's objects weigh, so that empty responses count too. */
const ENTRY_OVERHEAD_BYTES = 4096;
/** All that the policy reads of a response. */
const POLICY_HEADERS = ["age", "cache-control", "date", "etag", "expires", "last-modified", "pragma", "vary"];
/** Without any of these, a response has no lifetime and cannot be revalidated. */
const MAKE_WORTH_KEEPING = new Set(["cache-control", "etag", "expires", "last-modified"]);
/** A response is not kept if its address, or those headers together, are longer. Every later request would pay for them. */
const MAX_TEXT_BYTES = 8192;
/** Each revalidation may add further headers. */
const MAX_HEADERS = 200;
const OWN_CONDITIONS = ["range", "if-match", "if-none-match", "if-modified-since", "if-unmodified-since", "if-range"];

export class HttpCache {
  readonly #entries: LRUCache<string, Entry>;

  constructor(maxBytes: number) {
    this.#entries = new LRUCache({
      maxSize: Math.max(maxBytes, 1),
      sizeCalculation: ({ bytes, textBytes }, key) => bytes.length + textBytes + key.length + ENTRY_OVERHEAD_BYTES,
    });
  }

  /** Answers from the cache where it may, and through `send` otherwise. */
  async fetch(scope: CacheScope, request: NetRequest, wire: WireRequest, limits: WireLimits, send: Send): Promise<WireResponse> {
    const keys = { own: keyOf(scope.own, request, wire), shared: keyOf(scope.shared, request, wire) };
    if (wire.method !== "GET") for (const key of Object.values(keys)) this.#entries.delete(key);
    if (wire.method !== "GET" || request.cache === "no-store" || OWN_CONDITIONS.some((name) => wire.headers.has(name))) return send(wire);

    const takesShared = isAnonymous(request, wire) || isAsset(request);
    const found = this.#entries.get(keys.own) ?? (takesShared ? this.#entries.get(keys.shared) : undefined);
    // What came in as a script must not pass the smaller limit of a page.
    const isUsable = found && request.cache !== "reload" && found.bytes.length <= (limits.bodyBytes(found.headers) ?? 0);
    const entry = isUsable ? found : undefined;
    const takesStale = request.cache === "force-cache" || request.cache === "only-if-cached";
    if (entry && (takesStale || entry.policy.satisfiesWithoutRevalidation(describe(wire)))) return replay(entry);
    if (request.cache === "only-if-cached") throw new LecternError("network", "The response is not in the cache.");

    const response = await send(entry ? conditional(wire, entry) : wire);
    const current = entry && response.status === 304 ? refreshed(entry, response) : response;
    return this.#keeping(keys, request, wire, current);
  }

  forget(scope: CacheScope): void {
    for (const key of [...this.#entries.keys()]) if (key.startsWith(`${scope.own} `)) this.#entries.delete(key);
  }

  /** The same response, stored once its body has been read to the end. */
  #keeping(keys: CacheScope, request: NetRequest, wire: WireRequest, response: WireResponse): WireResponse {
    this.#entries.delete(keys.own);
    if (!response.headers.some(([name]) => MAKE_WORTH_KEEPING.has(name))) return response;
    const { status, statusText } = response;
    const headers = response.headers.filter(([name]) => name !== "set-cookie");
    const fields = Object.fromEntries(POLICY_HEADERS.map((name) => [name, headerValue(headers, name) ?? undefined]));
    if (keys.own.length > MAX_TEXT_BYTES || textWeight(fields) > MAX_TEXT_BYTES || headers.length > MAX_HEADERS) return response;
    const asked = describe(wire);
    // An agent that asks for a page wants it as it is now, so only its subresources get a guessed lifetime.
    const policy = new CachePolicy(asked, { status, headers: fields }, { shared: false, cacheHeuristic: isAsset(request) ? 0.1 : 0 });
    const isUseful = policy.timeToLive() > 0 || fields.etag || fields["last-modified"];
    if (!policy.storable() || !isUseful || isEventStream(headers)) return response;

    const key = isShareable(request, wire, response) ? keys.shared : keys.own;
    const textBytes = textWeight([statusText, headers, wire.url.href, asked, request.topUrl]);
    const store = (bytes: Uint8Array) => this.#entries.set(key, { policy, status, statusText, headers, bytes, textBytes });
    return { ...response, body: collecting(response.body, store) };
  }
}

/** Keyed by the top-level host too, so that one site cannot time what was loaded for another. */
function keyOf(shelf: string, request: NetRequest, { url }: WireRequest): string {
  const top = request.destination === "document" ? url : URL.parse(request.topUrl);
  return `${shelf} ${top?.hostname} ${url.origin}${url.pathname}${url.search}`;
}

function isAsset({ destination }: NetRequest): boolean {
  return destination === "script" || destination === "style" || destination === "worker";
}

function isAnonymous(request: NetRequest, { headers }: WireRequest): boolean {
  return !headers.has("cookie") && !headers.has("authorization") && request.headers.length === 0;
}

function isShareable(request: NetRequest, wire: WireRequest, { headers }: WireResponse): boolean {
  const control = headerValue(headers, "cache-control") ?? "";
  if (/\b(private|no-cache)\b/i.test(control) || headerValue(headers, "set-cookie") !== null) return false;
  return isAnonymous(request, wire) || (isAsset(request) && /\bpublic\b/i.test(control) && !wire.headers.has("authorization"));
}

function describe({ url, method, headers }: WireRequest): CachePolicy.HttpRequest {
  return { url: url.pathname + url.search, method, headers: Object.fromEntries(headers) };
}

function conditional(wire: WireRequest, { policy }: Entry): WireRequest {
  const headers = policy.revalidationHeaders(describe(wire)) as Record<string, string>;
  return { ...wire, headers: new Map(Object.entries(headers)) };
}

// https://www.rfc-editor.org/rfc/rfc9111#name-freshening-stored-responses
function refreshed(entry: Entry, notModified: WireResponse): WireResponse {
  notModified.discard();
  const updates = notModified.headers.filter(([name]) => !name.startsWith("content-"));
  const updated = new Set(updates.map(([name]) => name));
  const kept = entry.headers.filter(([name]) => !updated.has(name));
  return replay({ ...entry, headers: [...kept, ...updates] });
}

function replay({ status, statusText, headers, bytes }: Entry): WireResponse {
  async function* body() {
    yield bytes;
  }
  return { status, statusText, headers, body: body(), discard() {} };
}

async function* collecting(body: AsyncIterable<Uint8Array>, done: (bytes: Uint8Array) => void): AsyncIterable<Uint8Array> {
  const chunks = [];
  for await (const chunk of body) {
    chunks.push(chunk);
    yield chunk;
  }
  done(joinChunks(chunks));
}
