// A context's requests. Each is put to the session's policy. A window's own document is read whole here, as the built-in engine
// reads it, so that it has the same limits, can be a file, and can move to the other engine without a second request.
import { LRUCache } from "lru-cache";
import { asLecternError, fromFailure, LecternError, toFailure } from "../../../base/errors.ts";
import { MB } from "../../../base/units.ts";
import { decodeText } from "../../../engine/encoding/decode.ts";
import { encodingDoubtOf } from "../../../engine/encoding/doubt.ts";
import { unusable } from "../../../engine/fetch/unusable.ts";
import { joinChunks } from "../../../engine/net/bodies.ts";
import { connectionBroke, shortOfLength, tooLarge, tooManyRedirects } from "../../../engine/net/failures.ts";
import { isRedirect } from "../../../engine/net/hop.ts";
import { bodyLimit, type NetLimits } from "../../../engine/net/limits.ts";
import { createRequest, type HeaderList, headerValue, type NetRequest, type WholeResponse } from "../../../engine/net/messages.ts";
import { withoutCredentials } from "../../../engine/net/sites.ts";
import { withoutFragment } from "../../../engine/url/href.ts";
import { addressKey } from "../address-key.ts";
import { GREETING_URL, type HostCalls, type OwnerCalls, type Replay, SECURE_GREETING_URL } from "../protocol.ts";
import type { Remote } from "../rpc.ts";
import { headersWithCharset, needsCharset } from "./character-sets.ts";
import type { Paused, PausedRequest, Requester } from "./interception.ts";

/** What comes of a window's navigation. Windows are named by their frame's id. */
export interface NavigationListener {
  began(window: string): void;
  delivered(window: string, response: WholeResponse): void;
  /** Says whether the window has had no document yet. It is then kept out of sight until its site is approved. */
  holdIfNew(window: string): boolean;
  /** Without an error, the server said that there is nothing to show. */
  stayed(window: string, error?: LecternError): void;
}

interface Parts {
  owner: Remote<OwnerCalls>;
  /** Without one, nothing is a file. */
  host(): Remote<HostCalls> | undefined;
  limits: NetLimits;
  proxyPassword: string;
  listener: NavigationListener;
}

const DESTINATIONS: Record<string, NetRequest["destination"]> = {
  document: "iframe",
  script: "script",
  stylesheet: "style",
  font: "style",
  image: "image",
};
const SANDBOXED: HeaderList = [["content-security-policy", "sandbox allow-forms allow-same-origin"]];
const BLANK_PAGE: HeaderList = [["content-type", "text/html"], ...SANDBOXED];
const IN_VIEWER = /^application\/pdf/i;
const XHTML: HeaderList = [["content-type", "application/xhtml+xml"]];
const EMPTY_XHTML = Buffer.from(`<html xmlns="http://www.w3.org/1999/xhtml"/>`);

const MAY_BE_CUT = "The server hung up as its answer ended, so the rest of it may be missing. Open it again to retry.";
const STOPS_SHORT = "The page's HTML stops before its end, so the rest of it may be missing. Open it again to retry.";
/** At the next Chromium would show a page of its own. */
const MOST_REDIRECTS = 19;
const DOUBTFUL_BYTES = 8 * MB;

export const destinationOf = (type: string): NetRequest["destination"] => DESTINATIONS[type.toLowerCase()] ?? "";

export class Requests implements Requester {
  readonly proxyPassword: string;
  /** The next navigation to its address gets it, and sends nothing. */
  ready: WholeResponse | undefined;
  replies: Replay[] = [];
  /** By a frame's id, its latest document, if the character set of that is in doubt. */
  readonly doubtful = new LRUCache<string, WholeResponse>({ maxSize: DOUBTFUL_BYTES, sizeCalculation: ({ bytes }) => bytes.length + 1024 });
  readonly #parts: Parts;
  /** The addresses that frames have lately gone to. */
  readonly #framed = new Set<string>();
  /** By a window's id, how many redirects its navigation has been through. */
  readonly #redirects = new LRUCache<string, number>({ max: 100 });
  /** Why the policy refused the latest requests, by address. */
  readonly #refusals = new Map<string, LecternError>();

  constructor(parts: Parts) {
    this.#parts = parts;
    this.proxyPassword = parts.proxyPassword;
  }

  async paused(paused: PausedRequest, isTop: boolean): Promise<void> {
    const { event } = paused;
    const request = requestOf(event, isTop);
    if (request.url === GREETING_URL) return paused.proceed();
    if (request.url === SECURE_GREETING_URL) return event.responseErrorReason ? paused.fail("Aborted") : paused.proceed(true);
    if (isTop) return this.#navigate(paused, request);
    if (event.responseErrorReason) return paused.proceed();
    const isFrame = request.destination === "iframe";
    if (this.#framed.size > 1000) this.#framed.clear();
    if (isFrame) this.#framed.add(addressKey(request.url));
    try {
      if (event.responseStatusCode !== undefined) return await this.#receiveFrame(paused, request);
      if (await this.#replay(paused, request)) return;
      await this.#parts.owner.admit({ ...request, body: null }, event.resourceType);
      await paused.proceed(isFrame);
    } catch (error) {
      if (this.#refusals.size > 1000) this.#refusals.clear();
      this.#refusals.set(withoutFragment(request.url), asLecternError(error));
      await paused.fail("Failed");
    }
  }

  isOfFrame(url: string): boolean {
    return this.#framed.has(addressKey(url));
  }

  /** For a request that Chromium says has failed, in these words. */
  async causeOf(request: NetRequest, words: string): Promise<LecternError> {
    const otherwise = new LecternError("network", `Chromium could not load it (${words.replace(/\W+/g, " ").slice(0, 60)}). Try again.`);
    return this.#refusals.get(withoutFragment(request.url)) ?? fromFailure(await this.#parts.owner.failed(request, toFailure(otherwise)));
  }

  async #navigate(paused: PausedRequest, request: NetRequest): Promise<void> {
    const { owner, listener } = this.#parts;
    const { frameId, responseStatusCode, responseErrorReason, request: sent } = paused.event;
    try {
      if (responseErrorReason) throw await this.causeOf(request, responseErrorReason);
      if (responseStatusCode !== undefined) return await this.#receive(paused, request);
      if (!paused.event.redirectedRequestId) this.#redirects.delete(frameId);
      listener.began(frameId);
      const { ready } = this;
      if (ready && withoutFragment(ready.url) === sent.url) {
        this.ready = undefined;
        return await this.#deliver(paused, ready);
      }
      // Chromium keeps the content of chosen files to itself, so a request that waits for approval could not be sent whole.
      const isPartial = sent.hasPostData && !sent.postDataEntries?.every(({ bytes }) => bytes !== undefined);
      await owner.admit(request, isPartial ? "Upload" : "Document");
      await paused.proceed(true);
    } catch (error) {
      const failure = asLecternError(error);
      // A window is only there once it has a document, and this one may yet be allowed its own.
      const awaitsApproval = failure.code === "approval_denied" && listener.holdIfNew(frameId);
      await (awaitsApproval ? paused.answer(200, [["content-type", "text/html"]], new Uint8Array()) : paused.fail("Aborted"));
      listener.stayed(frameId, failure);
    }
  }

  async #receive(paused: PausedRequest, request: NetRequest): Promise<void> {
    const { owner, host, listener, limits } = this.#parts;
    const head = headOf(paused.event, request);
    const { status, headers } = head;
    void owner.answered({ ...request, body: null }, status);
    if (isRedirect({ status, headers })) {
      const [count, most] = [(this.#redirects.get(paused.event.frameId) ?? 0) + 1, Math.min(limits.redirects, MOST_REDIRECTS)];
      if (count > most) throw tooManyRedirects(most);
      this.#redirects.set(paused.event.frameId, count);
      const next = URL.parse(headerValue(headers, "location")!, request.url);
      if (next && /^https?:$/.test(next.protocol)) return paused.proceed();
      throw new LecternError("network", "Only http and https addresses can be loaded. Use another address.", next?.href);
    }
    if (showsNothing(head)) return paused.fail("Aborted").then(() => listener.stayed(paused.event.frameId));
    const response = await this.#readWhole(paused, head);
    if (isAttachment(response)) await host()?.downloaded(response, "");
    await this.#deliver(paused, response);
  }

  /** A frame's document is read whole only if its bytes must tell its character set, or whether its error has a page. */
  async #receiveFrame(paused: PausedRequest, request: NetRequest): Promise<void> {
    const [head, { frameId }] = [headOf(paused.event, request), paused.event];
    if (isRedirect(head) || showsNothing(head) || isAttachment(head)) return paused.proceed();
    this.doubtful.delete(frameId);
    // As in the built-in engine, such a frame stays without content, and reads as a link to its file.
    if (IN_VIEWER.test(headerValue(head.headers, "content-type") ?? "")) return paused.answer(200, XHTML, EMPTY_XHTML);
    if (head.status < 400 && !needsCharset(head.headers)) return paused.proceed();
    const response = await this.#readWhole(paused, head);
    if (head.status >= 400 && response.bytes.length === 0) throw unusable(head);
    if (encodingDoubtOf(response, true, () => decodeText(response, true).text)) this.doubtful.set(frameId, response);
    await paused.answer(response.status, headersWithCharset(response), response.bytes);
  }

  /** Chromium ends a body that breaks off as it ends any other. */
  async #readWhole(paused: PausedRequest, head: Head): Promise<WholeResponse> {
    const { owner, host, limits } = this.#parts;
    const header = (name: string) => headerValue(head.headers, name) ?? undefined;
    const bytes = await readBody(paused, bodyLimit(header("content-type"), limits));
    await owner.checkWhole(withoutFragment(head.url));
    const length = header("content-encoding") || header("transfer-encoding") ? 0 : Number(header("content-length"));
    if (bytes.length < length) throw shortOfLength(bytes.length, length);
    const looksWhole = length > 0 || /close/i.test(header("connection") ?? "") || endsAsHtml(bytes);
    if (!looksWhole && (await owner.hasJustHungUp(head.url))) void host()?.note({ text: MAY_BE_CUT, quoted: head.url });
    // Nothing at all tells of an HTTP/2 stream that was reset.
    else if (!looksWhole && head.url.startsWith("https:") && stopsInItsBody(bytes))
      void host()?.note({ text: STOPS_SHORT, quoted: head.url });
    return { ...head, bytes };
  }

  async #deliver(paused: PausedRequest, response: WholeResponse): Promise<void> {
    const { host, listener } = this.#parts;
    const { status, headers, bytes } = response;
    const isHtml = /^text\/html\b/i.test(headerValue(headers, "content-type") ?? "");
    const isFile = !isHtml && (await host()?.isFile(response));
    listener.delivered(paused.event.frameId, response);
    // In place of an error's empty body Chromium would show a page of its own.
    if (isFile || bytes.length === 0) return paused.answer(200, BLANK_PAGE, new Uint8Array());
    await paused.answer(status, [...headersWithCharset(response), ...(isAttachment(response) ? SANDBOXED : [])], bytes);
  }

  async #replay(paused: PausedRequest, { method, url, body, origin }: NetRequest): Promise<boolean> {
    const same = this.replies.filter(({ request }) => request.method === method && withoutFragment(request.url) === withoutFragment(url));
    // A body may differ by a time or a boundary, and still be the same order.
    const reply = same.find(({ request }) => Buffer.from(request.body ?? []).equals(body ?? Buffer.of())) ?? same[0];
    if (!reply) return false;
    this.replies.splice(this.replies.indexOf(reply), 1);
    const { status, headers, bytes, type } = reply.response;
    const cors = { "access-control-allow-origin": origin ?? "", "access-control-allow-credentials": "true" };
    await paused.answer(
      status,
      type === "cors" ? [...headers.filter(([name]) => !(name in cors)), ...Object.entries(cors)] : headers,
      bytes,
    );
    return true;
  }
}

type Head = Omit<WholeResponse, "bytes">;

const endsAsHtml = (bytes: Uint8Array): boolean => /<\/html>/i.test(String.fromCharCode(...bytes.subarray(-1024)));

/** It writes its end tags, and lacks the last. Three whole pages in a thousand do that. */
function stopsInItsBody({ buffer, byteOffset, length }: Uint8Array): boolean {
  const text = Buffer.from(buffer, byteOffset, length).toString("latin1");
  return /^\W*<(!doctype|html|!--)/i.test(text.slice(0, 1024)) && /<\/head>/i.test(text) && !/<\/(body|html)>/i.test(text);
}

const showsNothing = ({ status }: Head): boolean => status === 204 || status === 205;
const isAttachment = ({ headers }: Head): boolean => /^\s*attachment/i.test(headerValue(headers, "content-disposition") ?? "");

function requestOf({ request, resourceType }: Paused, isTop: boolean): NetRequest {
  const headers: HeaderList = Object.entries(request.headers);
  const referrer = headerValue(headers, "referer") ?? "";
  const pieces = request.postDataEntries?.map(({ bytes = "" }) => Buffer.from(bytes, "base64"));
  return createRequest(request.url + (request.urlFragment ?? ""), {
    method: request.method,
    headers: headers.filter(([name]) => /^content-type$/i.test(name)),
    body: pieces ? joinChunks(pieces) : null,
    destination: isTop ? "document" : destinationOf(resourceType),
    mode: resourceType === "Document" ? "navigate" : "no-cors",
    origin: headerValue(headers, "origin") ?? URL.parse(referrer)?.origin ?? "null",
    referrer,
  });
}

function headOf({ responseStatusCode, responseStatusText: statusText = "", responseHeaders = [] }: Paused, { url }: NetRequest): Head {
  const all: HeaderList = responseHeaders.map(({ name, value }) => [name.toLowerCase(), value]);
  const headers = all.filter(([name]) => name !== "set-cookie");
  return { url: withoutCredentials(url), status: responseStatusCode!, statusText, headers, type: "basic", redirected: false };
}

async function readBody(paused: PausedRequest, limit: number): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for await (const chunk of paused.body()) {
      if ((size += chunk.length) > limit) throw tooLarge(limit);
      chunks.push(chunk);
    }
  } catch (error) {
    throw error instanceof LecternError ? error : connectionBroke();
  }
  return joinChunks(chunks);
}
