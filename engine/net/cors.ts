// https://fetch.spec.whatwg.org/#http-cors-protocol
import { LecternError } from "../../base/errors.ts";
import type { Hop } from "./hop.ts";
import { type HeaderList, headerValue, isOk } from "./messages.ts";
import { authorHeaders } from "./request-headers.ts";

/** What a request does that a plain form could not, and so must ask about first. */
export interface Preflight {
  method: string;
  headerNames: string[];
}

const SAFE_METHODS = new Set(["GET", "HEAD", "POST"]);
const SAFE_RESPONSE_HEADERS = ["cache-control", "content-language", "content-length", "content-type", "expires", "last-modified", "pragma"];
const UNSAFE_BYTE = /[\0-\x08\x0a-\x1f"():<>?@[\\\]{}\x7f]/;
const DEFAULT_MAX_AGE_S = 5;
const LONGEST_MAX_AGE_S = 7200;

export function preflightFor({ request, tainting }: Hop): Preflight | undefined {
  if (tainting !== "cors") return undefined;
  const unsafe = [...authorHeaders(request)].filter(([name, value]) => !isSafelisted(name, value));
  const headerNames = unsafe.map(([name]) => name).sort();
  return SAFE_METHODS.has(request.method) && !headerNames.length ? undefined : { method: request.method, headerNames };
}

// https://fetch.spec.whatwg.org/#cors-safelisted-request-header
function isSafelisted(name: string, value: string): boolean {
  if (value.length > 128) return false;
  switch (name) {
    case "accept":
      return !UNSAFE_BYTE.test(value);
    case "accept-language":
    case "content-language":
      return /^[\dA-Za-z *,\-.;=]*$/.test(value);
    case "content-type":
      return !UNSAFE_BYTE.test(value) && /^\s*(application\/x-www-form-urlencoded|multipart\/form-data|text\/plain)\s*(;|$)/i.test(value);
    case "range":
      return /^bytes=\d+-\d*$/.test(value);
    default:
      return false;
  }
}

// https://fetch.spec.whatwg.org/#cors-check
export function checkCors(hop: Hop, headers: HeaderList): void {
  const allowed = headerValue(headers, "access-control-allow-origin");
  const passes =
    hop.request.credentials === "include"
      ? allowed === hop.origin && headerValue(headers, "access-control-allow-credentials") === "true"
      : allowed === hop.origin || allowed === "*";
  if (!passes) throw refusal(hop);
}

// https://fetch.spec.whatwg.org/#cors-preflight-fetch
/** Gives the time in milliseconds for which the permission holds. */
export function checkPreflight(hop: Hop, { method, headerNames }: Preflight, status: number, headers: HeaderList): number {
  checkCors(hop, headers);
  const methods = listIn(headers, "access-control-allow-methods");
  const names = namesIn(headers, "access-control-allow-headers");
  const methodPasses = SAFE_METHODS.has(method) || methods.has(method) || allowsAny(hop, methods);
  const namesPass = headerNames.every((name) => names.has(name) || (name !== "authorization" && allowsAny(hop, names)));
  if (!isOk({ status }) || !methodPasses || !namesPass) throw refusal(hop);
  return 1000 * Math.min(Number(headerValue(headers, "access-control-max-age") ?? DEFAULT_MAX_AGE_S), LONGEST_MAX_AGE_S);
}

// https://fetch.spec.whatwg.org/#concept-filtered-response
export function visibleHeaders(hop: Hop, headers: HeaderList): HeaderList {
  const visible = headers.filter(([name]) => name !== "set-cookie" && name !== "set-cookie2");
  if (hop.tainting !== "cors") return visible;
  const exposed = namesIn(headers, "access-control-expose-headers");
  return allowsAny(hop, exposed) ? visible : visible.filter(([name]) => SAFE_RESPONSE_HEADERS.includes(name) || exposed.has(name));
}

function allowsAny(hop: Hop, list: Set<string>): boolean {
  return hop.request.credentials !== "include" && list.has("*");
}

function listIn(headers: HeaderList, name: string): Set<string> {
  return new Set(headerValue(headers, name)?.match(/[^\s,]+/g));
}

function namesIn(headers: HeaderList, name: string): Set<string> {
  const lowerCase = headerValue(headers, name)?.toLowerCase();
  return new Set(lowerCase?.match(/[^\s,]+/g));
}

function refusal(hop: Hop): LecternError {
  return new LecternError("network", "The server does not allow this request from another origin (CORS).", hop.url.href);
}
