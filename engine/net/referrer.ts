// https://w3c.github.io/webappsec-referrer-policy/
import { isHttp } from "../url/href.ts";
import { isTrustworthy } from "./sites.ts";

const MAX_REFERRER_LENGTH = 4096;

type Disclosure = "full" | "origin" | "none";

/** What each policy tells the same origin, another origin, and an insecure address reached from a secure one. */
const POLICIES = new Map<string, [same: Disclosure, cross: Disclosure, downgrade: Disclosure]>([
  ["no-referrer", ["none", "none", "none"]],
  ["no-referrer-when-downgrade", ["full", "full", "none"]],
  ["same-origin", ["full", "none", "none"]],
  ["origin", ["origin", "origin", "origin"]],
  ["strict-origin", ["origin", "origin", "none"]],
  ["origin-when-cross-origin", ["full", "origin", "origin"]],
  ["strict-origin-when-cross-origin", ["full", "origin", "none"]],
  ["unsafe-url", ["full", "full", "full"]],
]);

// https://w3c.github.io/webappsec-referrer-policy/#determine-requests-referrer
export function referrerFor(target: URL, referrer: string, policy: string): string {
  const source = isHttp(referrer) ? URL.parse(referrer) : null;
  if (!source) return "";
  const [same, cross, downgrade] = POLICIES.get(policy) ?? POLICIES.get("strict-origin-when-cross-origin")!;
  const isDowngrade = source.protocol === "https:" && !isTrustworthy(target);
  const disclosure = source.origin === target.origin ? same : isDowngrade ? downgrade : cross;
  if (disclosure === "none") return "";
  const full = source.origin + source.pathname + source.search;
  return disclosure === "full" && full.length <= MAX_REFERRER_LENGTH ? full : `${source.origin}/`;
}

// https://w3c.github.io/webappsec-referrer-policy/#parse-referrer-policy-from-header
export function policyFromHeader(value: string | null): string | undefined {
  return value?.split(/\s*,\s*/).findLast((token) => POLICIES.has(token));
}
