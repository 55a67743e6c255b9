// RSS and Atom, as a page with a section for each entry.
import { SaxesParser } from "saxes";
import type { FileSource } from "../page/file-source.ts";
import type { PageDocument } from "../page/page-node.ts";

interface XmlElement {
  name: string;
  attributes: Record<string, string>;
  children: XmlElement[];
  /** All the text within it. */
  text: string;
  /** What stands between its tags. */
  source: string;
}

const FEED_START = /<(rss|feed|rdf:RDF)[\s>]/i;
/** Feeds are often written by templates that know nothing of XML. The first branch passes over CDATA. */
const BARE_AMPERSAND = /<!\[CDATA\[[^]*?(?:\]\]>|$)|&(?!(?:amp|lt|gt|quot|apos|#\d+|#x[\da-f]+);)/gi;
const MAX_DEPTH = 6;

/** Null if the text is not a feed. */
export function readFeed(text: string, file: FileSource): PageDocument | null {
  const top = FEED_START.test(text.slice(0, 2000))
    ? parseXml(text.replace(BARE_AMPERSAND, (found) => (found === "&" ? "&amp;" : found)))
    : undefined;
  if (!top || !FEED_START.test(`<${top.name}>`)) return null;
  const channel = child(top, "channel") ?? top;
  const entries = [...new Set([...channel.children, ...top.children])].filter(({ name }) => name === "item" || name === "entry");
  if (entries.length === 0 && !child(channel, "title")) return null;
  const title = escapeKeepingEntities(child(channel, "title")?.text ?? "");
  return file.parseHtml(`<title>${title}</title><h1>${title}</h1>`, [
    htmlOf(child(channel, "description", "subtitle")),
    ...entries.map(entryHtml),
  ]);
}

/** Feeds are often not well-formed, so errors are passed over. */
function parseXml(text: string): XmlElement | undefined {
  const open: (XmlElement & { start: number })[] = [{ name: "", attributes: {}, children: [], text: "", source: "", start: 0 }];
  const parser = new SaxesParser();
  const addText = (data: string): void => open.slice(2, MAX_DEPTH).forEach((each) => (each.text += data));
  parser.on("error", () => {});
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.on("opentag", ({ name, attributes }) => {
    const element = { name: name.toLowerCase(), attributes, children: [], text: "", source: "", start: parser.position };
    open.at(-1)!.children.push(element);
    open.push(element);
  });
  parser.on("closetag", () => {
    const element = open.length > 1 ? open.pop()! : open[0];
    if (element.children.length > 0) element.source = text.slice(element.start, text.lastIndexOf("<", parser.position - 1));
  });
  parser.write(text).close();
  return open[0].children[0];
}

function child(parent: XmlElement, ...names: string[]): XmlElement | undefined {
  return names.map((wanted) => parent.children.find(({ name }) => name === wanted)).find(Boolean);
}

/** A name such as `&nbsp;` is left for the HTML parser to read. */
const escapeKeepingEntities = (text: string): string => text.trim().replace(/&(?!\w+;)|[<"]/g, (char) => `&#${char.charCodeAt(0)};`);

function htmlOf(element: XmlElement | undefined): string {
  if (!element) return "";
  const isHtml = element.attributes.type?.includes("html") ?? /description|encoded/.test(element.name);
  return `<div>${element.source || (isHtml ? element.text : escapeKeepingEntities(element.text))}</div>`;
}

function entryHtml(entry: XmlElement): string {
  const link = entry.children.find(({ name, attributes }) => name === "link" && (attributes.rel ?? "alternate") === "alternate");
  const address = link?.attributes.href ?? link?.text;
  const titled = child(entry, "title");
  const title = titled?.attributes.type === "html" ? titled.text : escapeKeepingEntities(titled?.text ?? "");
  const author = child(entry, "dc:creator", "author");
  const facts = [author && (child(author, "name") ?? author), child(entry, "pubdate", "published", "updated", "dc:date")];
  const enclosure = child(entry, "enclosure")?.attributes.url;
  return [
    `<h2>${address ? `<a href="${escapeKeepingEntities(address)}">${title}</a>` : title}</h2>`,
    `<p>${facts.flatMap((fact) => (fact ? escapeKeepingEntities(fact.text) : [])).join(", ")}</p>`,
    enclosure ? `<p><a href="${escapeKeepingEntities(enclosure)}">Attachment</a></p>` : "",
    htmlOf(child(entry, "content:encoded", "content", "description", "summary")) ||
      (entry.children.length ? "" : escapeKeepingEntities(entry.text)),
  ].join("");
}
