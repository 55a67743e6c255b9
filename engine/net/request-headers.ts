// The headers that a browser adds to a request.
import { unescape } from "node:querystring";
import { clientHints } from "./client-hints.ts";
import { ACCEPTED_ENCODINGS } from "./decompress.ts";
import type { Hop } from "./hop.ts";
import { acceptLanguage, type Identity } from "./identity.ts";
import type { NetRequest } from "./messages.ts";
import { isSameSite, isTrustworthy } from "./sites.ts";

/** The values of the two headers that say who is asking. An empty one is not sent. */
export interface Credentials {
  authorization?: string;
  cookie?: string;
}

/** A header without a value is left out. */
type AddHeader = (name: string, value: string | false | undefined) => void;

const ACCEPT_DOCUMENT = "text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8";
const ACCEPT: Partial<Record<NetRequest["destination"], string>> = {
  document: ACCEPT_DOCUMENT,
  iframe: ACCEPT_DOCUMENT,
  style: "text/css,*/*;q=0.1",
  image: "image/webp,image/svg+xml,image/*,*/*;q=0.8",
};

// https://fetch.spec.whatwg.org/#forbidden-request-header
const FORBIDDEN =
  /^(accept-(charset|encoding)|access-control-request-.*|connection|content-length|cookie2?|date|dnt|expect|host|keep-alive|origin|referer|set-cookie|te|trailer|transfer-encoding|upgrade|user-agent|via|proxy-.*|sec-.*)$/;

/** The headers that the page set, less those that only the browser may. */
export function authorHeaders(request: NetRequest): Map<string, string> {
  const headers = new Map<string, string>();
  for (const [givenName, value] of request.headers) {
    const name = givenName.toLowerCase();
    if (!FORBIDDEN.test(name)) headers.set(name, headers.has(name) ? `${headers.get(name)}, ${value}` : value);
  }
  return headers;
}

// https://fetch.spec.whatwg.org/#http-network-or-cache-fetch
export function requestHeaders(hop: Hop, { userAgent, locale }: Identity, credentials: Credentials = {}): Map<string, string> {
  const { request, url } = hop;
  const reloads = request.cache === "reload" || request.cache === "no-store";
  const isSecure = isTrustworthy(url);
  const headers = new Map(isSecure && request.method !== "OPTIONS" ? clientHints(userAgent) : []);
  const add: AddHeader = (name, value) => void (value && headers.set(name, value));
  add("upgrade-insecure-requests", request.mode === "navigate" && "1");
  add("user-agent", userAgent);
  add("accept", ACCEPT[request.destination] ?? "*/*");
  add("origin", originHeader(hop));
  if (isSecure) addFetchMetadata(hop, add);
  add("referer", request.referrer);
  add("accept-encoding", ACCEPTED_ENCODINGS);
  add("accept-language", acceptLanguage(locale));
  add("cache-control", reloads ? "no-cache" : request.cache === "no-cache" && "max-age=0");
  add("authorization", credentials.authorization);
  add("cookie", credentials.cookie);
  for (const [name, value] of authorHeaders(request)) headers.set(name, value);
  if (headers.has("range")) headers.set("accept-encoding", "identity");
  return headers;
}

// https://fetch.spec.whatwg.org/#append-a-request-origin-header
function originHeader({ request, tainting, origin }: Hop): string {
  if (tainting === "cors") return origin;
  if (request.origin === null || request.method === "GET" || request.method === "HEAD") return "";
  return request.mode !== "cors" && request.referrerPolicy === "no-referrer" ? "null" : origin;
}

// https://w3c.github.io/webappsec-fetch-metadata/
function addFetchMetadata(hop: Hop, add: AddHeader): void {
  const { origin, mode, destination } = hop.request;
  add("sec-fetch-site", origin === null ? "none" : siteRelation(hop));
  add("sec-fetch-mode", mode);
  add("sec-fetch-user", destination === "document" && "?1");
  add("sec-fetch-dest", destination || "empty");
}

function siteRelation({ url, origin }: Hop): string {
  if (origin === url.origin) return "same-origin";
  return isSameSite(url, origin) ? "same-site" : "cross-site";
}

export function basicCredentials({ username, password }: URL): string {
  return username || password ? `Basic ${Buffer.from(`${unescape(username)}:${unescape(password)}`).toString("base64")}` : "";
}
