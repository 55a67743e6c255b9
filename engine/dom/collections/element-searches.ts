import { asciiLowercase, splitOnWhitespace } from "../../../base/strings.ts";
import type { Element } from "../element.ts";
import { qualifiedNameOf } from "../names.ts";
import { HTML_NS } from "../namespaces.ts";
import { ParentNode } from "../parent-node.ts";
import { filterDescendants } from "../tree.ts";
import { HTMLCollection } from "./html-collection.ts";
import type { Dependence } from "./live-list.ts";

const SEARCHES_KEPT = 32;

export abstract class ElementSearchesPartial extends ParentNode {
  declare private searches: Map<string, HTMLCollection> | undefined;

  // https://dom.spec.whatwg.org/#concept-getelementsbytagname
  getElementsByTagName(name: string): HTMLCollection {
    const htmlName = this.nodeDocument.isHtmlDocument ? asciiLowercase(name) : name;
    const matches = (element: Element): boolean => qualifiedNameOf(element) === (element.namespaceURI === HTML_NS ? htmlName : name);
    return this.cachedSearch(`tag ${htmlName} ${name}`, name === "*" ? () => true : matches, "tree");
  }

  getElementsByTagNameNS(namespace: string | null, localName: string): HTMLCollection {
    const inNamespace = (element: Element): boolean => namespace === "*" || element.namespaceURI === (namespace || null);
    const matches = (element: Element): boolean => inNamespace(element) && (localName === "*" || element.localName === localName);
    return this.cachedSearch(JSON.stringify([namespace, localName]), matches, "tree");
  }

  // https://dom.spec.whatwg.org/#concept-getelementsbyclassname
  getElementsByClassName(classNames: string): HTMLCollection {
    const ignoresCase = this.nodeDocument.quirksMode === "quirks";
    const wanted = splitOnWhitespace(ignoresCase ? asciiLowercase(classNames) : classNames);
    function matches(element: Element): boolean {
      const classes = ignoresCase ? element.classNames.map(asciiLowercase) : element.classNames;
      return wanted.length > 0 && wanted.every((name) => classes.includes(name));
    }
    return this.cachedSearch(`class ${classNames}`, matches, "content");
  }

  /** Pages repeat a search in a loop's condition, so the same search gives the same collection. */
  private cachedSearch(key: string, matches: (element: Element) => boolean, dependence: Dependence): HTMLCollection {
    const searches = (this.searches ??= new Map<string, HTMLCollection>());
    if (!searches.has(key)) {
      if (searches.size === SEARCHES_KEPT) searches.delete(searches.keys().next().value!);
      searches.set(key, new HTMLCollection(this, () => filterDescendants(this, matches), dependence));
    }
    return searches.get(key)!;
  }
}
