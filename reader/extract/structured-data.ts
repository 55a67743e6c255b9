// What a page says of itself for machines: JSON-LD and `meta` elements.
import type { Note } from "../../base/notes.ts";
import { parseJson } from "../documents/json.ts";
import type { PageDocument } from "../page/page-node.ts";
import { descendantText } from "../page/tree.ts";

const UNREADABLE: Note = { text: "Some of the page's JSON-LD is not valid JSON, or is too deep, and was left out." };

/** Every JSON-LD item, with `@graph` lists opened. What was changed or passed over is added to `notes`. */
export function jsonLdOf(document: PageDocument, notes: Note[] = []): Record<string, unknown>[] {
  const scripts = document.elementsNamed("script").filter((each) => /^application\/ld\+json/i.test(each.attr("type") ?? ""));
  return scripts
    .flatMap((script) => parseLeniently(descendantText(script), notes))
    .flatMap((item) => (isRecord(item) && Array.isArray(item["@graph"]) ? item["@graph"] : item))
    .filter(isRecord);
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Sites wrap the JSON in comments, and leave raw line ends in its strings. */
function parseLeniently(text: string, notes: Note[]): unknown {
  const [start, end] = [
    text.search(/\{|\[\s*\{/),
    Math.max(text.lastIndexOf("}"), text.search(/\}\s*\][^\]]*$/) < 0 ? -1 : text.lastIndexOf("]")),
  ];
  try {
    const parsed = parseJson(text.slice(start, end + 1).replace(/[\0-\x1f]/g, " "));
    notes.push(...parsed.notes);
    return parsed.data;
  } catch {
    if (start >= 0) notes.push(UNREADABLE);
    return [];
  }
}

/** By `property` or `name`, in lower case. The first of a name counts. */
export function metaOf(document: PageDocument): Map<string, string> {
  const values = new Map<string, string>();
  for (const meta of document.elementsNamed("meta")) {
    const [name, content] = [(meta.attr("property") ?? meta.attr("name") ?? meta.attr("itemprop"))?.toLowerCase(), meta.attr("content")];
    if (name && content && !values.has(name)) values.set(name, content);
  }
  return values;
}
