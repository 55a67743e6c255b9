// The addresses that a page answers by itself: data: and blob:.
import { MIMEType } from "whatwg-mimetype";
import type { Origin } from "../html/origin.ts";
import { responseOf, type WholeResponse } from "../net/messages.ts";
import { withoutFragment } from "../url/href.ts";

export interface BlobEntry {
  origin: Origin;
  bytes: Uint8Array;
  type: string;
}

/** Null if the address is neither kind, or names nothing that `origin` may read. */
export function fetchLocal(url: string, origin: Origin | null, blobs: ReadonlyMap<string, BlobEntry>): WholeResponse | null {
  if (url.startsWith("data:")) return fetchData(url);
  const blob = blobs.get(withoutFragment(url));
  return blob?.origin === origin ? responseOf(url, blob.type, blob.bytes) : null;
}

// https://fetch.spec.whatwg.org/#data-url-processor
function fetchData(url: string): WholeResponse | null {
  const comma = withoutFragment(url).indexOf(",");
  if (comma < 0) return null;
  const declared = url.slice("data:".length, comma).trim();
  const type = declared.replace(/; *base64$/i, "");
  const body = withoutFragment(url)
    .slice(comma + 1)
    .replace(/%([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
  const mimeType = MIMEType.parse(type.startsWith(";") ? `text/plain${type}` : type) ?? "text/plain;charset=US-ASCII";
  try {
    return responseOf(url, String(mimeType), Buffer.from(type === declared ? body : atob(body), "latin1"));
  } catch {
    return null;
  }
}
