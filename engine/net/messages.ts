// Requests and responses as they pass between a page and the gateway. Apart from a body stream, all is plain data.
import type { LecternError } from "../../base/errors.ts";
import type { RequestPolicy } from "../security/request-policy.ts";

export type HeaderList = [name: string, value: string][];

// https://fetch.spec.whatwg.org/#concept-request
export interface NetRequest {
  url: string;
  method: string;
  headers: HeaderList;
  body: Uint8Array | null;
  /** "document" is the top-level page. The empty string is fetch, XHR, a beacon or an event stream. */
  destination: "document" | "iframe" | "script" | "style" | "worker" | "image" | "";
  mode: "navigate" | "same-origin" | "no-cors" | "cors";
  credentials: "omit" | "same-origin" | "include";
  redirect: "follow" | "error" | "manual";
  cache: "default" | "no-store" | "reload" | "no-cache" | "force-cache" | "only-if-cached";
  /** The origin that asks ("null" if opaque), or null when the agent typed the address. */
  origin: string | null;
  /** The address of the asking document, or "". The gateway trims it by the policy. */
  referrer: string;
  referrerPolicy: string;
  /** The top-level page's address, which decides whether SameSite cookies are sent. */
  topUrl: string;
  /** The response is kept as a file, so it may be as large as one whatever its type. */
  isDownload?: boolean;
  /** What the asking document allows. Absent where it restricts nothing. */
  policy?: RequestPolicy;
}

// https://fetch.spec.whatwg.org/#concept-response
export interface NetResponseHead {
  /** The address after redirects, with its fragment. */
  url: string;
  status: number;
  statusText: string;
  /** Names are in lower case. Never holds Set-Cookie; for "cors", only the exposed headers. */
  headers: HeaderList;
  /** An "opaque" response still carries its status and body, for scripts and sheets. Page code must not see them. */
  type: "basic" | "cors" | "opaque" | "opaqueredirect";
  redirected: boolean;
}

export interface NetResponse extends NetResponseHead {
  /** Decompressed. Throws a LecternError past a size or stall limit. Ending the iteration drops the connection. */
  body: AsyncIterable<Uint8Array>;
}

export interface WholeResponse extends NetResponseHead {
  bytes: Uint8Array;
  /** The body broke off, and `bytes` is what came. Only a top-level page is delivered so; anything else fails. */
  isCutShort?: true;
}

export interface SocketRequest {
  url: string;
  protocols: string[];
  origin: string;
  topUrl: string;
}

export type SocketEvent =
  | { type: "open"; protocol: string; extensions: string }
  | { type: "message"; data: string | Uint8Array }
  | { type: "close"; code: number; reason: string; wasClean: boolean; failure?: Pick<LecternError, "code" | "message" | "quoted"> };

// https://www.rfc-editor.org/rfc/rfc6455#section-7.4.1
export const ABNORMAL_CLOSURE = 1006;

export interface Socket {
  send(data: string | Uint8Array): void;
  close(code?: number, reason?: string): void;
}

export function createRequest(url: string, fields: Partial<NetRequest> = {}): NetRequest {
  return {
    url,
    method: "GET",
    headers: [],
    body: null,
    destination: "",
    mode: "no-cors",
    credentials: "include",
    redirect: "follow",
    cache: "default",
    origin: null,
    referrer: "",
    referrerPolicy: "",
    topUrl: url,
    ...fields,
  };
}

// https://fetch.spec.whatwg.org/#concept-header-list-get
export function headerValue(headers: HeaderList, lowerCaseName: string): string | null {
  const values = headers.filter(([name]) => name.toLowerCase() === lowerCaseName).map(([, value]) => value);
  return values.length ? values.join(", ") : null;
}

/** From names and values in turn, as Node gives them. */
export function headerListOf(raw: readonly string[]): HeaderList {
  return Array.from({ length: raw.length / 2 }, (_, index) => [raw[2 * index].toLowerCase(), raw[2 * index + 1]]);
}

const TOKEN = /^[\w!#$%&'*+.^`|~-]+$/;

// https://www.rfc-editor.org/rfc/rfc9110#name-tokens
export function isToken(text: string): boolean {
  return TOKEN.test(text);
}

export function isEventStream(headers: HeaderList): boolean {
  return /^\s*text\/event-stream/i.test(headerValue(headers, "content-type") ?? "");
}

// https://fetch.spec.whatwg.org/#ok-status
export function isOk({ status }: { status: number }): boolean {
  return status >= 200 && status <= 299;
}

// https://fetch.spec.whatwg.org/#redirect-status
export function isRedirectStatus(status: number): boolean {
  return [301, 302, 303, 307, 308].includes(status);
}

/** For bytes that no server sent. */
export function responseOf(url: string, type: string | undefined, bytes: Uint8Array): WholeResponse {
  const headers: HeaderList = [["content-length", String(bytes.length)]];
  if (type !== undefined) headers.push(["content-type", type]);
  return { url, status: 200, statusText: "OK", headers, type: "basic", redirected: false, bytes };
}
