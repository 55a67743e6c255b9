// Secrets leave an outline before anything is labelled, searched or selected, any of which could give one away in pieces.
import type { Element } from "../../engine/dom/element.ts";
import type { Branch } from "../tree/branch.ts";

export interface Redaction {
  /** There is nothing to mask. */
  readonly isEmpty: boolean;
  /** Masks texts that follow one another. */
  texts(texts: readonly string[]): string[];
  /** What to show in place of a field's value, or null to show the value. */
  maskOf(field: Element): string | null;
}

export const NO_REDACTION: Redaction = { isEmpty: true, texts: (texts) => [...texts], maskOf: () => null };

export function redact(root: Branch, redaction: Redaction): void {
  const places: [branch: Branch, at: number][] = [];
  const collect = (branch: Branch): void => {
    if (branch.control) branch.control.mask = redaction.maskOf(branch.control.element);
    branch.children.forEach((child, at) => (typeof child === "string" ? places.push([branch, at]) : collect(child)));
  };
  collect(root);
  const masked = redaction.texts(places.map(([branch, at]) => branch.children[at] as string));
  places.forEach(([branch, at], index) => (branch.children[at] = masked[index]));
}
