// The `xpath` package, run over our DOM. It is large and few pages need it, so it is loaded on first use.
import { createRequire } from "node:module";
import type { Node } from "../dom/node.ts";

export interface XPathValue {
  numberValue(): number;
  stringValue(): string;
  booleanValue(): boolean;
  /** A node set's members, in document order. */
  toArray?(): Node[];
}

export interface ParsedXPath {
  evaluate(options: { node: Node; isHtml: boolean; namespaces(prefix: string): string | null }): XPathValue;
}

interface NodeSet {
  nodes: Node[];
  members?: Set<Node>;
  tree: null;
  size: number;
  add(node: Node): void;
}

interface Library {
  parse(expression: string): ParsedXPath;
  XNodeSet: { prototype: NodeSet };
  XString: new () => XPathValue;
  XNumber: new () => XPathValue;
}

let loaded: Library | undefined;

export function xpathLibrary(): Library {
  if (loaded) return loaded;
  loaded = createRequire(import.meta.url)("xpath") as Library;
  // The package looks through the whole list at each addition, which makes `//*` quadratic.
  loaded.XNodeSet.prototype.add = function (node) {
    if ((this.members ??= new Set(this.nodes)).has(node)) return;
    this.members.add(node);
    this.size = this.nodes.push(node);
    this.tree = null;
  };
  return loaded;
}
