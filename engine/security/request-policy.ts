// What the asking document's policy says about where a request may go. The gateway holds each redirect to it.
import { isTrustworthy } from "../net/sites.ts";
import { refusal } from "./refusals.ts";
import { matchesOrigin, type UrlPattern } from "./url-patterns.ts";

/** Plain data of a bounded size, since it goes to the main thread with each request. */
export interface RequestPolicy {
  /** For each policy that restricts the request, the origins that it allows, as `originList` writes them. */
  allowedOrigins: string[];
  /** Whether an http address is turned into https. */
  upgrades: boolean;
  /** Whether an address that is not trustworthy is refused. */
  needsSecure: boolean;
}

/** Some thousand hosts. A request whose lists are longer may be redirected only within its origin. */
const MAX_LIST_CHARS = 32 * 1024;

export function originList(patterns: UrlPattern[]): string {
  return [...new Set(patterns.map(({ scheme, host, port }) => `${scheme},${host},${port}`))].join(" ");
}

export function boundedLists(lists: string[], { protocol, hostname, port }: URL): string[] {
  if (lists.reduce((sum, { length }) => sum + length, 0) <= MAX_LIST_CHARS) return lists;
  return [originList([{ scheme: protocol.slice(0, -1), host: hostname, port, path: "" }])];
}

// https://w3c.github.io/webappsec-upgrade-insecure-requests/#upgrade-request
export function upgraded(url: URL): URL {
  return isInsecure(url) ? new URL(url.href.replace(":", "s:")) : url;
}

// https://w3c.github.io/webappsec-mixed-content/#should-block-fetch
export function isInsecure(url: URL): boolean {
  return (url.protocol === "http:" || url.protocol === "ws:") && !isTrustworthy(url);
}

/** Gives the address that a redirect is to be followed to, or throws. */
export function admitRedirect(policy: RequestPolicy, location: URL, request: { destination: string; body: unknown }): URL {
  const url = policy.upgrades ? upgraded(location) : location;
  if (!allowsOrigin(policy, url)) throw refusal("redirect", url.href);
  if (!policy.needsSecure || !isInsecure(url)) return url;
  if (request.destination !== "document") throw refusal("mixed", url.href);
  // A form's entries follow only a redirect that keeps the body.
  if (request.body) throw refusal("clearForm", url.href);
  return url;
}

export function allowsOrigin({ allowedOrigins }: RequestPolicy, url: URL): boolean {
  return allowedOrigins.every((list) => listAllows(list, url));
}

function listAllows(list: string, url: URL): boolean {
  return list.split(" ").some((entry) => {
    const [scheme, host, port] = entry.split(",");
    return matchesOrigin({ scheme, host, port, path: "" }, url);
  });
}
