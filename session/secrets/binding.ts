// Where a secret may be typed.
import { HostList, HostPattern } from "../../engine/net/host-pattern.ts";
import { isTrustworthy } from "../../engine/net/sites.ts";

export interface BoundSecret {
  value: string;
  /** Host patterns, each with an optional `https://` or `http://`. */
  hosts: string[];
}

const SCHEME = /^https?:\/\//i;

const patternIn = (entry: string): string => (SCHEME.test(entry) ? entry.replace(SCHEME, "").replace(/\/$/, "") : entry);

export const isSecretHost = (entry: string): boolean => HostPattern.isValid(patternIn(entry));

/** "unencrypted" is one of the secret's hosts over plain http, where anyone on the way could have written the page. */
export function bindingOf({ hosts }: BoundSecret, url: URL | null): "bound" | "unencrypted" | "foreign" {
  const entries = hosts.filter((entry) => url && new HostList([patternIn(entry)]).includes(url));
  if (!url || entries.length === 0) return "foreign";
  const takesHttp = (entry: string): boolean => /^http:\/\//i.test(entry) || (!SCHEME.test(entry) && isTrustworthy(url));
  return url.protocol === "https:" || entries.some(takesHttp) ? "bound" : "unencrypted";
}
