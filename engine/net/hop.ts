// One step of a request's way through its redirects.
import { LecternError } from "../../base/errors.ts";
import { admitRedirect } from "../security/request-policy.ts";
import { MB } from "../../base/units.ts";
import { isHttp } from "../url/href.ts";
import { type HeaderList, headerValue, isRedirectStatus, type NetRequest } from "./messages.ts";
import { policyFromHeader, referrerFor } from "./referrer.ts";

export interface Hop {
  /** As it stands after the redirects so far, its referrer trimmed for this address. */
  request: NetRequest;
  url: URL;
  redirects: number;
  // https://fetch.spec.whatwg.org/#concept-request-response-tainting
  tainting: "basic" | "cors" | "opaque";
  /** The origin that the server is told. "null" once a third origin has redirected the request. */
  origin: string;
}

/** What Chromium accepts, in both directions. Real sites' security policies pass Node's own 16 KB. */
export const MAX_HEADER_BYTES = 256 * 1024;
const MAX_ADDRESS_CHARS = 2 * MB;
const BODY_HEADERS = new Set(["content-encoding", "content-language", "content-location", "content-type"]);

export function firstHop(request: NetRequest): Hop {
  const headerChars = request.headers.reduce((sum, [name, value]) => sum + name.length + value.length, 0);
  if (request.url.length > MAX_ADDRESS_CHARS || headerChars > MAX_HEADER_BYTES) {
    throw new LecternError("too_large", "The request's address or headers are longer than any server takes, so it was not sent.");
  }
  return hopTo(request, { redirects: 0, tainting: "basic", origin: request.origin ?? "null" });
}

export function isRedirect({ status, headers }: { status: number; headers: HeaderList }): boolean {
  return isRedirectStatus(status) && headers.some(([name]) => name === "location");
}

// https://fetch.spec.whatwg.org/#http-redirect-fetch
export function nextHop(hop: Hop, status: number, headers: HeaderList): Hop {
  const location = locationOf(hop.url, headers);
  const request = { ...hop.request };
  request.referrerPolicy = policyFromHeader(headerValue(headers, "referrer-policy")) ?? request.referrerPolicy;
  if (status === 303 ? request.method !== "HEAD" : status < 303 && request.method === "POST") {
    Object.assign(request, { method: "GET", body: null, headers: without(request.headers, (name) => BODY_HEADERS.has(name)) });
  }
  const target = request.policy ? admitRedirect(request.policy, location, request) : location;
  request.url = target.href;
  const leavesOrigin = target.origin !== hop.url.origin;
  if (leavesOrigin) request.headers = without(request.headers, (name) => name === "authorization");
  const origin = leavesOrigin && hop.url.origin !== request.origin ? "null" : hop.origin;
  return hopTo(request, { redirects: hop.redirects + 1, tainting: hop.tainting, origin });
}

export function sendsCredentials({ request, tainting }: Hop): boolean {
  return request.credentials === "include" || (request.credentials === "same-origin" && tainting === "basic");
}

function hopTo(request: NetRequest, past: Pick<Hop, "redirects" | "tainting" | "origin">): Hop {
  const url = URL.parse(request.url);
  if (!url || !isHttp(url.href)) {
    throw new LecternError("network", "Only http and https addresses can be loaded. Use another address.", request.url);
  }
  const referrer = referrerFor(url, request.referrer, request.referrerPolicy);
  return { ...past, request: { ...request, referrer }, url, tainting: taintingOf(request, url, past.tainting) };
}

// https://fetch.spec.whatwg.org/#main-fetch
function taintingOf({ mode, origin }: NetRequest, url: URL, soFar: Hop["tainting"]): Hop["tainting"] {
  if (mode === "navigate" || origin === null || (origin === url.origin && soFar === "basic")) return "basic";
  if (mode === "same-origin") throw new LecternError("network", "The request may not leave its own origin.", url.href);
  return mode === "cors" ? "cors" : "opaque";
}

// https://fetch.spec.whatwg.org/#concept-response-location-url
function locationOf(base: URL, headers: HeaderList): URL {
  const [, bytes] = headers.find(([name]) => name === "location")!;
  const location = bytes.replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`);
  const target = URL.parse(location, base.href);
  if (!target) throw new LecternError("network", "The server redirected to an address that is not valid. Use another address.", location);
  if (!location.includes("#")) target.hash = base.hash;
  return target;
}

function without(headers: HeaderList, isDropped: (lowerCaseName: string) => boolean): HeaderList {
  return headers.filter(([name]) => !isDropped(name.toLowerCase()));
}
