import { isUtf8 } from "node:buffer";
import { legacyHookDecode, normalizeEncoding } from "@exodus/bytes/encoding.js";
import { getEncoding } from "encoding-sniffer/sniffer";
import { MIMEType } from "whatwg-mimetype";
import { rememberingByText } from "../../base/strings.ts";
import { headerValue, type WholeResponse } from "../net/messages.ts";

/** Browsers find a `meta charset` anywhere in the head, though the standard stops at 1,024 bytes. */
const SNIFFED_BYTES = 16 * 1024;

export interface DecodedText {
  text: string;
  encoding: string;
}

const lastTypeIn = rememberingByText(200, (value) => MIMEType.parse(value.match(/(?:"[^"]*"|[^,])+/g)?.at(-1) ?? ""));

// The result is shared, and must not be changed. https://fetch.spec.whatwg.org/#concept-header-extract-mime-type
export function mimeTypeOf({ headers }: Pick<WholeResponse, "headers">): MIMEType | null {
  return lastTypeIn(headerValue(headers, "content-type") ?? "");
}

/**
 * A response as text, by its byte order mark, its header, and for `markup` its own declaration.
 * Failing those it is UTF-8 if it can be, and otherwise `fallback`.
 */
export function decodeText(response: Pick<WholeResponse, "headers" | "bytes">, markup = false, fallback = "windows-1252"): DecodedText {
  const encoding = encodingOf(response, markup, fallback);
  return { text: legacyHookDecode(response.bytes, encoding), encoding };
}

export function encodingOf(response: Pick<WholeResponse, "headers" | "bytes">, markup: boolean, fallback: string): string {
  const label = mimeTypeOf(response)?.parameters.get("charset");
  return getEncoding(response.bytes, {
    // Only a byte order mark overrules the header.
    maxBytes: markup && !normalizeEncoding(label ?? "") ? SNIFFED_BYTES : 3,
    transportLayerEncodingLabel: label,
    defaultEncoding: isUtf8(response.bytes) ? "UTF-8" : fallback,
  });
}
