import { AbortSignal } from "../dom/abort/abort-signal.ts";
import { isToken, type NetRequest } from "../net/messages.ts";
import type { GuestValue } from "../webidl/guest-value.ts";
import { Body, type BodyInit } from "./body.ts";
import { Headers, type HeadersInit } from "./headers.ts";

interface Settings extends Pick<NetRequest, "method" | "mode" | "credentials" | "cache" | "redirect" | "referrer" | "referrerPolicy"> {
  integrity: string;
  keepalive: boolean;
}

export interface RequestInit extends Partial<Settings> {
  headers?: HeadersInit;
  body?: BodyInit | GuestValue | null;
  signal?: AbortSignal | null;
}

// https://fetch.spec.whatwg.org/#concept-method-normalize
export function normalizeMethod(method: string): string | null {
  if (!isToken(method) || /^(?:connect|trace|track)$/i.test(method)) return null;
  return /^(?:delete|get|head|options|post|put)$/i.test(method) ? method.toUpperCase() : method;
}

// https://fetch.spec.whatwg.org/#request-class
export class Request extends Body implements Settings {
  readonly url: string;
  readonly method: string;
  readonly headers: Headers;
  readonly signal: AbortSignal;
  readonly mode: Settings["mode"];
  readonly credentials: Settings["credentials"];
  readonly cache: Settings["cache"];
  readonly redirect: Settings["redirect"];
  readonly referrer: string;
  readonly referrerPolicy: string;
  readonly integrity: string;
  readonly keepalive: boolean;
  readonly destination = "";
  readonly duplex = "half";

  constructor(input: Request | string, init: RequestInit = {}) {
    super();
    const from = typeof input === "string" ? undefined : input;
    const url = URL.parse(from?.url ?? (input as string), this.scope.baseUrl);
    const method = normalizeMethod(init.method ?? from?.method ?? "GET");
    if (!url || url.username || url.password) throw new TypeError(`Failed to parse URL from ${from?.url ?? (input as string)}`);
    if (!method) throw new TypeError(`'${init.method}' is not an allowed method.`);
    this.url = url.href;
    this.method = method;
    this.mode = init.mode ?? from?.mode ?? "cors";
    this.credentials = init.credentials ?? from?.credentials ?? "same-origin";
    this.cache = init.cache ?? from?.cache ?? "default";
    this.redirect = init.redirect ?? from?.redirect ?? "follow";
    this.referrer = init.referrer ?? from?.referrer ?? "about:client";
    this.referrerPolicy = init.referrerPolicy ?? from?.referrerPolicy ?? "";
    this.integrity = init.integrity ?? from?.integrity ?? "";
    this.keepalive = init.keepalive ?? from?.keepalive ?? false;
    this.headers = new Headers(init.headers ?? from?.headers.list);
    const signal = init.signal === undefined ? from?.signal : init.signal;
    this.signal = AbortSignal.any(signal ? [signal] : []);
    if (this.mode === "navigate" || (this.mode === "no-cors" && !["GET", "HEAD", "POST"].includes(method))) {
      throw new TypeError(`A ${method} request cannot have the mode '${this.mode}'.`);
    }

    const body = init.body ?? null;
    if ((body !== null || from?.hasBody) && (method === "GET" || method === "HEAD"))
      throw new TypeError(`A ${method} request cannot have a body.`);
    if (body !== null) this.setBody(body);
    else from?.moveBodyTo(this);
  }

  clone(): Request {
    const copy = new Request(this.url, { ...(this as Settings), headers: this.headers.list, signal: this.signal });
    this.copyBodyTo(copy);
    return copy;
  }
}
