// A page gives the same few lists of classes to many elements, so each list is split, and judged, once.
import { splitOnWhitespace } from "./strings.ts";

export interface ParsedClasses {
  readonly names: readonly string[];
  /** What `perClassList` has made of the names. */
  readonly derived: unknown[];
}

let slotCount = 0;

export function parseClassList(text: string): ParsedClasses {
  return { names: splitOnWhitespace(text), derived: Array(slotCount) };
}

/** Gives what `derive` makes of an element's class names, worked out on first use. */
export function perClassList<T extends object | boolean | string>(derive: (names: readonly string[]) => T): (classes: ParsedClasses) => T {
  const slot = slotCount++;
  return ({ derived, names }) => (derived[slot] ??= derive(names)) as T;
}

/** Gives a test for whether any of an element's class names matches. */
export const hasClassLike = (pattern: RegExp): ((classes: ParsedClasses) => boolean) =>
  perClassList((names) => names.some((name) => pattern.test(name)));
