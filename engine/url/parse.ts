import { percentEncodeAfterEncoding } from "@exodus/bytes/whatwg.js";
import { DOMException } from "../webidl/dom-exception.ts";
import { isHttp } from "./href.ts";

const ENCODED_AS_UTF8 = new Set(["UTF-8", "UTF-16LE", "UTF-16BE", "replacement"]);
const SPECIAL_QUERY_SET = " \"#'<>";

// https://url.spec.whatwg.org/#concept-url-parser
export function parseUrl(input: string, base?: string, encoding = "UTF-8"): URL | null {
  const url = URL.parse(input, base);
  if (!url || ENCODED_AS_UTF8.has(encoding) || !isHttp(url.href)) return url;
  // Node's parser knows UTF-8 alone, but a query is written in the document's encoding.
  const query = input.trim().match(/^[^#?]*\?([^#]*)/)?.[1];
  if (query) url.search = `?${percentEncodeAfterEncoding(encoding, query.replace(/[\t\n\r]/g, ""), SPECIAL_QUERY_SET)}`;
  return url;
}

export const invalidUrl = (input: string): DOMException => new DOMException(`'${input}' is not a valid URL.`, "SyntaxError");
