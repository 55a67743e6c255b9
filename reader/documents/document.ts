// Reads a response that is not HTML.
import type { Document } from "../../engine/dom/document.ts";
import type { Note } from "../../base/notes.ts";
import { decodeText } from "../../engine/encoding/decode.ts";
import { encodingDoubtOf } from "../../engine/encoding/doubt.ts";
import { parseHtmlDocument } from "../../engine/html/parser/parse.ts";
import type { WholeResponse } from "../../engine/net/messages.ts";
import type { Block } from "../text/block.ts";
import { fenced } from "../markdown/code.ts";
import { paragraphsOf } from "../text/escape.ts";
import { withoutNoise } from "../text/words.ts";
import { type Format, formatOf } from "./formats.ts";
import { compactJson, parseJson } from "./json.ts";

/** A format with links becomes a document, so that they are numbered like any page's. */
export type FileContent = { notes?: Note[] } & (
  { document: Document } | { blocks: Block[]; title?: string; data?: () => { data: unknown; notes: Note[] } }
);

/** Each format's code is loaded only when it is needed. */
export async function readFile(response: WholeResponse, deadline: number): Promise<FileContent> {
  const format = formatOf(response);
  if (format === "pdf") return (await import("./pdf.ts")).readPdf(response.bytes, deadline);
  const text = withoutNoise(decodeText(response, format === "xml").text).replace(/\r\n?/g, "\n");
  const content = await readText(text, format, response.url);
  const doubt = encodingDoubtOf(response, format === "xml", () => text);
  return doubt ? { ...content, notes: [doubt, ...(content.notes ?? [])] } : content;
}

async function readText(text: string, format: Exclude<Format, "pdf">, url: string): Promise<FileContent> {
  if (text.trim() === "") return { blocks: [], notes: [{ text: "The file is empty." }] };
  switch (format) {
    case "csv":
      return (await import("./csv.ts")).readCsv(text);
    case "markdown":
      return { document: parseHtmlDocument((await import("./markdown.ts")).markdownToHtml(text), url) };
    case "xml": {
      const feed = (await import("./feed.ts")).readFeed(text, url);
      return feed ? { document: feed } : { blocks: [fenced(text.replace(/^\s*<\?xml\s[^>]*>/, "").trim(), "xml")] };
    }
    case "text":
      return { blocks: /\]\[f?\d+\]/.test(text) ? paragraphsOf(text) : [fenced(text.trimEnd())] };
    case "json":
      return { blocks: [fenced(compactJson(text.trim()), "json")], data: () => parseJson(text) };
    case "source":
      return { blocks: [fenced(text.trim())] };
  }
}
