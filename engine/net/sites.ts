// https://html.spec.whatwg.org/multipage/browsers.html#sites
import { toughCookie } from "./cookie-library.ts";

/** The registrable domain, or the host itself where there is none. */
export function siteOf(url: URL): string {
  return toughCookie().getPublicSuffix(url.hostname, { allowSpecialUseDomain: true, ignoreError: true }) ?? url.hostname;
}

/** `other` is an address or an origin. An opaque one is same-site with nothing. */
export function isSameSite(url: URL, other: string): boolean {
  const parsed = URL.parse(other);
  return parsed !== null && (parsed.hostname === url.hostname || siteOf(parsed) === siteOf(url));
}

// https://w3c.github.io/webappsec-secure-contexts/#is-url-trustworthy
export function isTrustworthy(url: URL): boolean {
  return url.protocol === "https:" || url.protocol === "wss:" || /^(127(\.\d+){3}|\[::1\]|(.+\.)?localhost\.?)$/.test(url.hostname);
}

/** An address as it may be shown and recorded. */
export function withoutCredentials(address: string): string {
  return address.replace(/^(\s*[a-z]+:\/\/)[^/?#]*@/i, "$1");
}
