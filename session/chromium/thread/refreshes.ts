// Chromium's own news of a refresh waits for the load event, and is missed in a new window, so the documents are read instead.
import { parseRefresh, REDIRECT_SECONDS } from "../../../engine/net/refresh.ts";
import { withoutFragment } from "../../../engine/url/href.ts";
import type { RefreshFacts } from "../page/looking.js";

/** Chromium's timer may be late, on a busy machine. After this, the refresh has led nowhere. */
const LATENESS_MS = 1000;

/** Null for a document that stays, or only loads itself again. `isImminent` is false for one that is not worth waiting for. */
export function refreshOf(
  facts: RefreshFacts | null,
  header?: string | null,
): { seconds: number; url: string; isImminent: boolean } | null {
  const refresh = facts && [header, ...facts.contents].map(parseRefresh).find(Boolean);
  if (!refresh) return null;
  const { seconds, address } = refresh;
  const url = address && URL.parse(address, facts.base)?.href;
  if (!url || url.startsWith("javascript:") || withoutFragment(url) === withoutFragment(facts.url)) return null;
  if (seconds > REDIRECT_SECONDS || facts.loadedMs === null) return { seconds, url, isImminent: false };
  return facts.loadedMs < seconds * 1000 + LATENESS_MS ? { seconds, url, isImminent: true } : null;
}
