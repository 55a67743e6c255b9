// Secrets leave an outline before anything is labelled, searched or selected, any of which could give one away in pieces.
import type { Element } from "../../engine/dom/element.ts";
import type { Box } from "./box.ts";

export interface Redaction {
  /** There is nothing to mask. */
  readonly isEmpty: boolean;
  /** Masks texts that follow one another. */
  texts(texts: readonly string[]): string[];
  /** What to show in place of a field's value, or null to show the value. */
  maskOf(field: Element): string | null;
}

export const NO_REDACTION: Redaction = { isEmpty: true, texts: (texts) => [...texts], maskOf: () => null };

export function redact(root: Box, redaction: Redaction): void {
  const places: [box: Box, at: number][] = [];
  const collect = (box: Box): void => {
    if (box.control) box.control.mask = redaction.maskOf(box.control.element);
    box.children.forEach((child, at) => (typeof child === "string" ? places.push([box, at]) : collect(child)));
  };
  collect(root);
  const masked = redaction.texts(places.map(([box, at]) => box.children[at] as string));
  places.forEach(([box, at], index) => (box.children[at] = masked[index]));
}
