// The source expressions that name addresses, matched as Chromium matches them.
// https://w3c.github.io/webappsec-csp/#match-url-to-source-expression
import { unescape as percentDecode } from "node:querystring";

export interface UrlPattern {
  scheme: string;
  /** A name, "*.name" or "*". Empty where the scheme alone decides. */
  host: string;
  /** Digits or "*". Empty for the scheme's own. */
  port: string;
  path: string;
}

const SCHEME_SOURCE = /^([a-z][a-z\d+.-]*):$/i;
const HOST_SOURCE = /^(?:([a-z][a-z\d+.-]*):\/\/)?(\*|(?:\*\.)?[a-z\d-][a-z\d.-]*)(?::(\d+|\*))?(\/[^?#]*)?(?:$|[?#])/i;
const NETWORK_SCHEMES = ["http", "ws"];
const DEFAULT_PORTS: Record<string, string | undefined> = { http: "80", ws: "80", https: "443", wss: "443" };

const schemeOf = (url: URL): string => url.protocol.slice(0, -1);
const wholeScheme = (scheme: string): UrlPattern => ({ scheme, host: "", port: "", path: "" });

/** Gives none for an expression that names no address. `self` is the origin that the policy came from. */
export function patternsOf(expression: string, self: URL | null): UrlPattern[] {
  if (expression === "*") return NETWORK_SCHEMES.map(wholeScheme);
  if (expression.toLowerCase() === "'self'") return self ? patternsOfSelf(self) : [];
  const [, onlyScheme] = expression.match(SCHEME_SOURCE) ?? [];
  if (onlyScheme) return [wholeScheme(onlyScheme.toLowerCase())];
  const [, scheme = self && schemeOf(self), host, port = "", path = ""] = expression.match(HOST_SOURCE) ?? [];
  return scheme && host ? [{ scheme: scheme.toLowerCase(), host: host.toLowerCase(), port, path: percentDecode(path) }] : [];
}

function patternsOfSelf(self: URL): UrlPattern[] {
  return [schemeOf(self), schemeOf(self).replace("http", "ws")].map((scheme) => ({
    scheme,
    host: self.hostname,
    port: self.port,
    path: "",
  }));
}

export function matchesUrl(pattern: UrlPattern, url: URL): boolean {
  return matchesOrigin(pattern, url) && (!pattern.path || matchesPath(pattern.path, percentDecode(url.pathname)));
}

export function matchesOrigin(pattern: UrlPattern, url: URL): boolean {
  const scheme = schemeOf(url);
  const isUpgrade = NETWORK_SCHEMES.includes(pattern.scheme) && scheme === `${pattern.scheme}s`;
  if (scheme !== pattern.scheme && !isUpgrade) return false;
  return !pattern.host || (matchesHost(pattern.host, url.hostname) && matchesPort(pattern, url, isUpgrade));
}

function matchesHost(wanted: string, host: string): boolean {
  return wanted.startsWith("*") ? host.endsWith(wanted.slice(1)) : host === wanted;
}

function matchesPort(pattern: UrlPattern, url: URL, isUpgrade: boolean): boolean {
  const wanted = pattern.port || DEFAULT_PORTS[pattern.scheme];
  const port = url.port || DEFAULT_PORTS[schemeOf(url)];
  return wanted === "*" || (isUpgrade ? port === "443" && (wanted === "80" || wanted === "443") : port === wanted);
}

function matchesPath(wanted: string, path: string): boolean {
  return wanted.endsWith("/") ? path.startsWith(wanted) : path === wanted;
}
