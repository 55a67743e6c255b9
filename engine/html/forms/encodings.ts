// The three ways in which an entry list becomes a request's body.
import { randomBytes } from "node:crypto";
import { percentEncodeAfterEncoding } from "@exodus/bytes/whatwg.js";
import { charge } from "../../budget.ts";
import { joinBytes } from "../../file/bytes.ts";
import type { Entry } from "./form-data.ts";

export interface EncodedBody {
  body: Uint8Array;
  contentType: string;
}

const URLENCODED_SET = " !\"#$%&'()+,/:;<=>?@[\\]^`{|}~";

const withCrlf = (text: string): string => text.replace(/\r\n?|\n/g, "\r\n");

export function encodeEntries(entries: readonly Entry[], enctype: string, encoding: string): EncodedBody {
  if (enctype === "multipart/form-data") return encodeMultipart(entries, encoding);
  const text = enctype === "text/plain" ? plainText(entries) : urlencode(entries, encoding);
  return { body: joinBytes([encodeText(text, encoding)]), contentType: enctype };
}

// https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#convert-to-a-list-of-name-value-pairs
function textPairs(entries: readonly Entry[]): string[][] {
  return entries.map(([name, value]) => [withCrlf(name), withCrlf(typeof value === "string" ? value : value.name)]);
}

// https://url.spec.whatwg.org/#concept-urlencoded-serializer
export function urlencode(entries: readonly Entry[], encoding: string): string {
  const escape = (text: string): string => percentEncodeAfterEncoding(encoding, text, URLENCODED_SET, true);
  return textPairs(entries)
    .map((pair) => pair.map(escape).join("="))
    .join("&");
}

// https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#plain-text-form-data
function plainText(entries: readonly Entry[]): string {
  return textPairs(entries)
    .map(([name, value]) => `${name}=${value}\r\n`)
    .join("");
}

// https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#multipart-form-data
export function encodeMultipart(entries: readonly Entry[], encoding = "UTF-8"): EncodedBody {
  const boundary = `----FormBoundary${randomBytes(12).toString("hex")}`;
  const parts = entries.flatMap((entry) => [`--${boundary}\r\n`, ...partOf(entry), "\r\n"]);
  const chunks = [...parts, `--${boundary}--\r\n`].map((part) => (typeof part === "string" ? encodeText(part, encoding) : part));
  return { body: joinBytes(chunks), contentType: `multipart/form-data; boundary=${boundary}` };
}

function partOf([name, value]: Entry): (string | Uint8Array)[] {
  const quote = (text: string): string => `"${text.replace(/[\r\n"]/g, encodeURIComponent)}"`;
  const disposition = `Content-Disposition: form-data; name=${quote(withCrlf(name))}`;
  if (typeof value === "string") return [`${disposition}\r\n\r\n`, withCrlf(value)];
  return [
    `${disposition}; filename=${quote(value.name)}\r\nContent-Type: ${value.type || "application/octet-stream"}\r\n\r\n`,
    value.bytesHeld,
  ];
}

/** A character that the encoding lacks goes as a numeric character reference. The library offers that only with percent-encoding. */
function encodeText(text: string, encoding: string): Uint8Array {
  charge(text.length);
  if (encoding === "UTF-8") return Buffer.from(text);
  const escaped = percentEncodeAfterEncoding(encoding, text, "%");
  return Buffer.from(
    escaped.replace(/%(..)/g, (_, hex: string) => String.fromCharCode(parseInt(hex, 16))),
    "latin1",
  );
}
