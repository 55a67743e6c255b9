// https://html.spec.whatwg.org/multipage/semantics.html#shared-declarative-refresh-steps

const REFRESH = /^\s*(?=[\d.])(\d*)[\d.]*(?:$|(?=[;,\s])\s*[;,]?\s*(?:url\s*=\s*)?(?:'([^']*)|"([^"]*)|(.*)))/is;

/** A page that moves on within a second is a redirect, and the call follows it. */
export const REDIRECT_SECONDS = 1;

/** Of a `Refresh` header, or a `meta` that stands for one. The address is empty for the page's own. */
export function parseRefresh(content: string | null | undefined): { seconds: number; address: string } | null {
  const match = content?.match(REFRESH);
  return match ? { seconds: Number(match[1]), address: (match[2] ?? match[3] ?? match[4] ?? "").trim() } : null;
}
