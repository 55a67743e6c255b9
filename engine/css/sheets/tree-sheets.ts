// https://drafts.csswg.org/cssom/#documentorshadowroot-document-or-shadow-root-css-style-sheets
import type { Document } from "../../dom/document.ts";
import type { Element } from "../../dom/element.ts";
import { isDocument, isShadowRoot } from "../../dom/node-types.ts";
import type { Node } from "../../dom/node.ts";
import { perDocument } from "../../dom/tree-watcher.ts";
import { filterDescendants, precedes } from "../../dom/tree.ts";
import type { RuleIndex } from "../cascade/rule-index.ts";
import type { Sheet } from "./sheet.ts";

/** A `style` or `link` element. */
export interface SheetOwner extends Element {
  readonly ownedSheet: Sheet | null;
}

/** The sheets of one document or shadow root. */
class TreeSheets {
  adopted: readonly Sheet[] = [];
  /** The cascade keeps its index here, with the epoch that it was made in. */
  index: { epoch: number; rules: RuleIndex } | null = null;
  private readonly root: Node;
  private readonly owners = new Set<Element>();
  private ordered: SheetOwner[] | null = [];

  constructor(root: Node) {
    this.root = root;
  }

  /** Those of elements, in tree order. */
  get owned(): Sheet[] {
    this.ordered ??= filterDescendants(this.root, (element): element is SheetOwner => this.owners.has(element));
    return this.ordered.map((owner) => owner.ownedSheet).filter((sheet) => sheet !== null);
  }

  add(owner: SheetOwner): void {
    // Sheets mostly arrive one after another, and then no walk of the tree is needed to order them.
    if (this.ordered && (this.ordered.length === 0 || precedes(this.ordered.at(-1)!, owner))) this.ordered.push(owner);
    else this.ordered = null;
    this.owners.add(owner);
    treeSheetsChanged(this.root);
  }

  delete(owner: SheetOwner): void {
    this.owners.delete(owner);
    this.ordered &&= this.ordered.filter((each) => each !== owner);
    treeSheetsChanged(this.root);
  }
}

const byRoot = new WeakMap<Node, TreeSheets>();

const ofDocument = perDocument((document) => new TreeSheets(document));

export function sheetsOf(root: Node): TreeSheets {
  if (isDocument(root)) return ofDocument(root);
  let sheets = byRoot.get(root);
  if (!sheets) byRoot.set(root, (sheets = new TreeSheets(root)));
  return sheets;
}

let lastEpoch = 0;

/** Styles worked out in an earlier epoch are void. */
export const epochOf = perDocument(() => ({ value: ++lastEpoch }));

export function allSheetsChanged(document: Document): void {
  epochOf(document).value = ++lastEpoch;
  document.contentChanged();
}

export function treeSheetsChanged(root: Node): void {
  sheetsOf(root).index = null;
  if (isShadowRoot(root)) root.host.stateChanged();
  else if (root.isConnected) allSheetsChanged(root.nodeDocument);
}
