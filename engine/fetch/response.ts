import { isOk, isRedirectStatus, type NetResponseHead } from "../net/messages.ts";
import { withoutFragment } from "../url/href.ts";
import { currentScope } from "../webidl/current.ts";
import type { GuestValue } from "../webidl/guest-value.ts";
import type { BodySource } from "./body-source.ts";
import { Body, type BodyInit } from "./body.ts";
import { Headers, type HeadersInit } from "./headers.ts";

interface ResponseInit {
  status?: number;
  statusText?: string;
  headers?: HeadersInit;
}

const NULL_BODY_STATUSES = [101, 103, 204, 205, 304];

// https://fetch.spec.whatwg.org/#response-class
export class Response extends Body {
  type = "default";
  url = "";
  redirected = false;
  status: number;
  readonly statusText: string;
  readonly headers: Headers;

  constructor(body: BodyInit | GuestValue | null = null, { status = 200, statusText = "", headers }: ResponseInit = {}) {
    super();
    if (status < 200 || status > 599) throw new RangeError(`The status ${status} is outside the range 200 to 599.`);
    if (body !== null && NULL_BODY_STATUSES.includes(status)) throw new TypeError(`A response with status ${status} has no body.`);
    this.status = status;
    this.statusText = statusText;
    this.headers = new Headers(headers);
    this.setBody(body);
  }

  static error(): Response {
    return Object.assign(new Response(), { type: "error", status: 0 });
  }

  static redirect(input: string, status: number): Response {
    const url = new URL(input, currentScope().baseUrl);
    if (!isRedirectStatus(status)) throw new RangeError(`${status} is not a redirect status.`);
    return new Response(null, { status, headers: [["location", url.href]] });
  }

  static json(data: unknown, init: ResponseInit): Response {
    const scope = currentScope();
    const text = scope.agent.callHelper(scope, "stringifyJson", data);
    if (typeof text !== "string") throw new TypeError("The value cannot be written as JSON.");
    const response = new Response(new TextEncoder().encode(text), init);
    if (!response.headers.has("content-type")) response.headers.append("content-type", "application/json");
    return response;
  }

  /** What a page may see of a response from the network. */
  static fromNetwork(head: NetResponseHead, source: BodySource): Response {
    const isOpaque = head.type === "opaque" || head.type === "opaqueredirect";
    const response = new Response(null, { statusText: isOpaque ? "" : head.statusText });
    response.type = head.type;
    response.status = isOpaque ? 0 : head.status;
    response.url = head.type === "opaque" ? "" : withoutFragment(head.url);
    response.redirected = head.redirected && !isOpaque;
    response.headers.list = isOpaque ? [] : head.headers;
    response.headers.isImmutable = true;
    if (isOpaque || NULL_BODY_STATUSES.includes(head.status)) source.cancel();
    else response.setBody(source);
    return response;
  }

  get ok(): boolean {
    return isOk(this);
  }

  clone(): Response {
    const { type, url, redirected, status, statusText, headers } = this;
    const copy = Object.assign(new Response(null, { statusText, headers: headers.list }), { type, url, redirected, status });
    copy.headers.isImmutable = headers.isImmutable;
    this.copyBodyTo(copy);
    return copy;
  }
}
