import { createHash, randomBytes } from "node:crypto";
import { extname } from "node:path";
import { unescape } from "node:querystring";
import { headerValue, type NetResponseHead } from "../../engine/net/messages.ts";
import { isHttp } from "../../engine/url/href.ts";
import { extensionFor } from "./media-types.ts";

const DEVICE_NAME = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

/** One path segment for the name of an account, a run or a profile. Different names give different segments, on any file system. */
export function segmentFor(name: string): string {
  if (/^[a-z\d][a-z\d_-]{0,63}$/.test(name) && !DEVICE_NAME.test(name)) return name;
  const readable = name.replace(/[^\w-]+/g, "_").slice(0, 32);
  return `${readable}~${createHash("sha256").update(name).digest("hex").slice(0, 24)}`;
}

/** A new name for a recording or a picture. Such names sort by time. */
export function timedName(): string {
  return `${new Date().toISOString().replace(/[-:.]/g, "")}-${randomBytes(3).toString("hex")}`;
}

/** A file name that a server or a page chose, made harmless: no folder, no leading dot or dash, nothing that a shell would read. */
export function harmlessFileName(suggested: string): string {
  const base = suggested.slice(Math.max(suggested.lastIndexOf("/"), suggested.lastIndexOf("\\")) + 1);
  const plain = base.replace(/[^\p{L}\p{M}\p{N}._-]+/gu, "_").replace(/^[._-]+|[._]+$/g, "");
  const characters = Array.from(plain);
  const short = characters.length > 56 ? [...characters.slice(0, 44), ...characters.slice(-12)].join("") : plain;
  return DEVICE_NAME.test(short) ? `file-${short}` : short || "download";
}

// https://www.rfc-editor.org/rfc/rfc6266#section-4.3
/** The server's name for a file, or else the page's, or else the end of its address. It is not yet harmless. */
export function suggestedName({ url, headers }: NetResponseHead, byPage = ""): string {
  const disposition = headerValue(headers, "content-disposition") ?? "";
  const encoded = /\bfilename\*\s*=\s*"?[\w-]*'[^']*'([^;"]+)/i.exec(disposition)?.[1];
  const [, quoted, bare = ""] = /\bfilename\s*=\s*(?:"([^"]*)"|([^;]+))/i.exec(disposition) ?? [];
  const byServer = encoded ? unescape(encoded) : Buffer.from(quoted ?? bare, "latin1").toString();
  if (byServer || byPage) return byServer || byPage;
  const byAddress = (isHttp(url) && unescape(new URL(url).pathname.split("/").at(-1)!)) || "download";
  return extname(byAddress) ? byAddress : byAddress + extensionFor(headerValue(headers, "content-type") ?? "");
}
