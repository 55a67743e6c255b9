import { isRecord, jsonLdOf, metaOf } from "../extract/structured-data.ts";
import type { PageDocument, PageNode } from "../page/page-node.ts";
import { descendantText, findDescendant } from "../page/tree.ts";
import { oneLine } from "../text/words.ts";

const MAX_AUTHOR_LENGTH = 100;

/** An article's author and the day it was published, each where the page gives it. */
export function bylineOf(document: PageDocument): { author: string; date: string } {
  const item = jsonLdOf(document).find((each) => /Article|Posting|Report|Recipe/.test(JSON.stringify(each["@type"] ?? ""))) ?? {};
  const meta = metaOf(document);
  const authors = [namesIn(item.author), meta.get("author"), meta.get("article:author"), meta.get("dc.creator"), markedAuthor(document)];
  const dates = [
    item.datePublished,
    ...["article:published_time", "datepublished", "date", "dc.date"].map((name) => meta.get(name)),
    markedDate(document),
  ];
  return {
    author:
      authors.map((name) => oneLine(name ?? "")).find((name) => name && name.length <= MAX_AUTHOR_LENGTH && !/^https?:/.test(name)) ?? "",
    date: dates.map((date) => (typeof date === "string" ? date.match(/^\d{4}-\d\d-\d\d/)?.[0] : undefined)).find(Boolean) ?? "",
  };
}

function namesIn(author: unknown): string {
  const names = [author].flat().map((each) => (isRecord(each) ? each.name : each));
  return names.filter((name) => typeof name === "string").join(", ");
}

function markedAuthor(document: PageDocument): string {
  const article: PageNode | undefined = document.elementsNamed("article")[0];
  const node = article && findDescendant(article, (each) => each.attr("rel") === "author" || each.attr("itemprop") === "author");
  return node?.isRendered ? descendantText(node) : "";
}

function markedDate(document: PageDocument): string | null | undefined {
  const article: PageNode | undefined = document.elementsNamed("article")[0];
  return article && findDescendant(article, (each) => each.name === "time" && each.hasAttr("datetime"))?.attr("datetime");
}
