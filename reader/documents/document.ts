// Reads a response that is not HTML.
import { normalizeNewlines } from "../../base/strings.ts";
import { fenced } from "../markdown/code.ts";
import type { FileSource } from "../page/file-source.ts";
import { paragraphsOf } from "../text/escape.ts";
import { withoutNoise } from "../text/words.ts";
import type { FileContent } from "./common/content.ts";
import { type Format, formatOf } from "./formats.ts";
import { compactJson, parseJson } from "./json.ts";

/** Each format's code is loaded only when it is needed. */
export async function readFile(file: FileSource, deadline: number): Promise<FileContent> {
  const format = formatOf(file);
  if (format === "pdf") return (await import("./pdf/pdf.ts")).readPdf(file, deadline);
  if (format === "office") return (await import("./office/office.ts")).readOffice(file, deadline);
  const { text, notes } = file.decode(format === "xml" || format === "html");
  const content = await readText(normalizeNewlines(withoutNoise(text)), format, file);
  return { ...content, notes: [...notes, ...(content.notes ?? [])] };
}

async function readText(text: string, format: Exclude<Format, "pdf" | "office">, file: FileSource): Promise<FileContent> {
  if (text.trim() === "") return { blocks: [], notes: [{ text: "The file is empty." }] };
  switch (format) {
    case "csv":
      return (await import("./csv.ts")).readCsv(text);
    case "html":
      return { document: file.parseHtml(text) };
    case "markdown":
      return { document: file.parseHtml((await import("./markdown.ts")).markdownToHtml(text)) };
    case "xml": {
      const feed = (await import("./feed.ts")).readFeed(text, file);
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
