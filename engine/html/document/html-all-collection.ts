import { HTMLCollection } from "../../dom/collections/html-collection.ts";
import { liveList } from "../../dom/collections/live-list.ts";
import type { Document } from "../../dom/document.ts";
import type { Element } from "../../dom/element.ts";
import { HTML_NS } from "../../dom/namespaces.ts";
import { filterDescendants } from "../../dom/tree.ts";
import { PlatformObject } from "../../webidl/platform-object.ts";

const NAMED_TAGS = new Set("a button embed form frame frameset iframe img input map meta object select textarea".split(" "));

function namesOf(element: Element): string[] {
  const hasName = element.namespaceURI === HTML_NS && NAMED_TAGS.has(element.localName);
  return [element.attr("id") ?? "", (hasName && element.attr("name")) || ""].filter(Boolean);
}

/**
 * Its wrapper passes for undefined, and can be called.
 * https://html.spec.whatwg.org/multipage/common-dom-interfaces.html#the-htmlallcollection-interface
 */
export class HTMLAllCollection extends PlatformObject {
  private readonly document: Document;
  private readonly members: () => readonly Element[];

  constructor(document: Document) {
    super();
    this.document = document;
    this.members = liveList(document, () => filterDescendants(document, () => true), "tree");
  }

  get length(): number {
    return this.members().length;
  }

  item(key?: string | number): PlatformObject | null {
    if (key === undefined) return null;
    return /^(?:0|[1-9]\d{0,8})$/.test(String(key)) ? (this.members()[Number(key)] ?? null) : this.namedItem(String(key));
  }

  namedItem(name: string): PlatformObject | null {
    const collect = (): Element[] => this.members().filter((element) => namesOf(element).includes(name));
    const found = collect();
    return found.length > 1 ? new HTMLCollection(this.document, collect) : (found[0] ?? null);
  }

  getNamed(name: string): unknown {
    return this.namedItem(name) ?? undefined;
  }

  supportedNames(): string[] {
    return [...new Set(this.members().flatMap(namesOf))];
  }
}
