// A response that the engine does not draw, as the reader takes it.
import type { Note } from "../../../base/notes.ts";
import { childrenOf } from "../../../engine/dom/tree.ts";
import { decodeText, mimeTypeOf } from "../../../engine/encoding/decode.ts";
import { encodingDoubtOf } from "../../../engine/encoding/doubt.ts";
import { documentTypeOf } from "../../../engine/html/navigation/load-document.ts";
import { parseHtmlDocument } from "../../../engine/html/parser/parse.ts";
import { headerValue, type WholeResponse } from "../../../engine/net/messages.ts";
import { isJson } from "../../../reader/documents/json.ts";
import type { FileSource } from "../../../reader/page/file-source.ts";
import type { PageDocument } from "../../../reader/page/page-node.ts";
import { documentOf } from "./builtin-node.ts";

const DOUBT = "so letters beyond ASCII may be wrong. Do not rely on them; look for a copy in UTF-8.";

/** Null for HTML. */
export function fileSourceOf(response: WholeResponse): FileSource | null {
  const shownAs = documentTypeOf(response);
  const isHtml = /^(text\/html|application\/xhtml\+xml)$/.test(shownAs);
  const trueType = isHtml ? dataTypeOf(response) : undefined;
  if (isHtml && !trueType) return null;
  const { url, headers, bytes } = response;
  const type = mimeTypeOf(response);
  return {
    type: trueType ?? (type?.essence === "text/html" ? shownAs : (type?.essence ?? "")),
    charset: type?.parameters.get("charset") ?? "",
    name: headerValue(headers, "content-disposition")?.match(/filename="?([^";]+)/i)?.[1] ?? url.replace(/[?#].*/s, ""),
    bytes,
    decode(isMarkup) {
      const { text } = decodeText(response, isMarkup);
      return { text, notes: encodingNotesOn(response, isMarkup, () => text) };
    },
    parseHtml(html, sections = []) {
      const document = parseHtmlDocument(html, url);
      for (const section of sections) {
        const body = parseHtmlDocument(`<body>${section}`, url).bodyElement!;
        document.bodyElement!.appendChild(document.createHtmlElement("section")).append(...childrenOf(body));
      }
      return documentOf(document);
    },
  };
}

/** A program that names no type for its JSON or its feed is mostly given HTML's. */
function dataTypeOf(response: WholeResponse): string | undefined {
  const start = new TextDecoder().decode(response.bytes.subarray(0, 300));
  if (/^\s*(<\?xml[^>]*>\s*)?<(rss|feed)\s[^>]*(version|xmlns)/.test(start)) return "application/xml";
  return /^\s*(\{\s*"|\[\s*[{"])/.test(start) && isJson(decodeText(response, false).text) ? "application/json" : undefined;
}

/** With no scripts and no linked sheets. */
export function documentAsSent(response: WholeResponse | null, url: string): PageDocument {
  return documentOf(parseHtmlDocument(response ? decodeText(response, true).text : "", url));
}

export function encodingNotesOn(response: WholeResponse, isMarkup: boolean, shownText: () => string): Note[] {
  const doubt = encodingDoubtOf(response, isMarkup, shownText);
  if (!doubt) return [];
  const causes = {
    undeclared: "The bytes name no character set and are not UTF-8. They were read as Western European",
    misdeclared: `The bytes are declared as ${doubt.encoding} but look like UTF-8`,
    invalid: `Some bytes are not valid in the declared character set, ${doubt.encoding}`,
  };
  return [{ text: `${causes[doubt.cause]}, ${DOUBT}` }];
}
