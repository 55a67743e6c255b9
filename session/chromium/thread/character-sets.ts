// Chromium never takes a document for UTF-8 unless it says so, and looks for a declaration in fewer places than the built-in engine.
import { normalizeEncoding } from "@exodus/bytes/encoding.js";
import { MIMEType } from "whatwg-mimetype";
import { encodingOf, mimeTypeOf } from "../../../engine/encoding/decode.ts";
import type { HeaderList, WholeResponse } from "../../../engine/net/messages.ts";

/** https://mimesniff.spec.whatwg.org/#mime-type-sniffing-algorithm: as good as no type, but it can carry a parameter. */
const NO_TYPE = "unknown/unknown";
const LEFT_TO_GUESS = "x-user-defined";

/** Whether it is text whose bytes must tell its character set. XML and JSON are UTF-8 unless they say otherwise. */
export function needsCharset(headers: HeaderList): boolean {
  const type = mimeTypeOf({ headers });
  return !type || (type.type === "text" && !type.isXML() && !normalizeEncoding(type.parameters.get("charset") ?? ""));
}

/** Its headers, naming the character set that the built-in engine finds. Where that finds none, Chromium's guess is the better one. */
export function headersWithCharset(response: Pick<WholeResponse, "headers" | "bytes">): HeaderList {
  const { headers } = response;
  if (!needsCharset(headers)) return headers;
  const type = new MIMEType(mimeTypeOf(response)?.toString() ?? NO_TYPE);
  const encoding = encodingOf(response, type.isHTML() || type.essence === NO_TYPE, LEFT_TO_GUESS);
  if (encoding === LEFT_TO_GUESS) return headers;
  type.parameters.set("charset", encoding);
  return [...headers.filter(([name]) => name !== "content-type"), ["content-type", String(type)]];
}
