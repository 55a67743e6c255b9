// Secrets leave an outline before anything is labelled, searched or selected, any of which could give one away in pieces.
import type { NodeId, PageNode } from "../page/page-node.ts";
import type { Branch } from "../tree/branch.ts";

export interface Redaction {
  /** There is nothing to mask. */
  readonly isEmpty: boolean;
  /** Masks texts that follow one another. */
  texts(texts: readonly string[]): string[];
  /** What to show in place of a field's value, or null to show the value. */
  maskOf(field: PageNode): string | null;
  /** The fields that have been seen to be passwords. The reader adds to it. */
  readonly passwords: Set<NodeId>;
}

export const noRedaction = (): Redaction => ({ isEmpty: true, texts: (texts) => [...texts], maskOf: () => null, passwords: new Set() });

export function redact(root: Branch, redaction: Redaction): void {
  const places: [branch: Branch, at: number][] = [];
  const collect = (branch: Branch): void => {
    if (branch.control) branch.control.mask = redaction.maskOf(branch.control.node);
    branch.children.forEach((child, at) => (typeof child === "string" ? places.push([branch, at]) : collect(child)));
  };
  collect(root);
  const masked = redaction.texts(places.map(([branch, at]) => branch.children[at] as string));
  places.forEach(([branch, at], index) => (branch.children[at] = masked[index]));
}
