// Chromium's own news of a refresh waits for the load event, and is missed in a new window, so the documents are read instead.
import { withoutFragment } from "../../../engine/url/href.ts";
import type { RefreshFacts } from "../page/looking.js";

const CONTENT = /^\s*(?=[\d.])(\d*)[\d.]*(?:$|(?=[;,\s])\s*[;,]?\s*(?:url\s*=\s*)?(?:'([^']*)|"([^"]*)|(.*)))/is;
/** As in the built-in engine, a page that moves on within a second is a redirect, and the call follows it. */
const REDIRECT_SECONDS = 1;
/** Chromium's timer may be late, on a busy machine. After this, the refresh has led nowhere. */
const LATENESS_MS = 1000;

/**
 * Null for a document that stays, or only loads itself again. `isImminent` is false for one that is not worth waiting for.
 * https://html.spec.whatwg.org/multipage/semantics.html#shared-declarative-refresh-steps
 */
export function refreshOf(
  facts: RefreshFacts | null,
  header?: string | null,
): { seconds: number; url: string; isImminent: boolean } | null {
  const match = facts && [header, ...facts.contents].map((content) => content?.match(CONTENT)).find(Boolean);
  if (!match) return null;
  const [seconds, address] = [Number(match[1]), (match[2] ?? match[3] ?? match[4] ?? "").trim()];
  const url = address && URL.parse(address, facts.base)?.href;
  if (!url || url.startsWith("javascript:") || withoutFragment(url) === withoutFragment(facts.url)) return null;
  if (seconds > REDIRECT_SECONDS || facts.loadedMs === null) return { seconds, url, isImminent: false };
  return facts.loadedMs < seconds * 1000 + LATENESS_MS ? { seconds, url, isImminent: true } : null;
}
