// Fast path: most selectors of a sheet hold only names, and the combinators " " and ">", and most others fail by those alone.
// They are matched against styles, which are all of one class, where nodes are of a hundred.
import type { ParsedClasses } from "../../../base/class-lists.ts";
import type { ComplexSelector } from "../selectors/parse.ts";

/** An element in a document that has no shadow trees and no quirks. */
export interface Named {
  readonly parent: Named | null;
  readonly localName: string;
  readonly id: string | null;
  readonly parsedClasses: ParsedClasses;
}

/** The last compound of a selector, which leads to those before it. */
export interface PlainSelector {
  type: string | null;
  id: string | null;
  classes: string[];
  before: PlainSelector | null;
  isChild: boolean;
}

const compoundAfter = (before: PlainSelector | null, isChild: boolean): PlainSelector => ({
  type: null,
  id: null,
  classes: [],
  before,
  isChild,
});

/** All that matches the selector matches its plain form. If that is exact, nothing else does. */
export function plainFormOf(selector: ComplexSelector): { plain: PlainSelector; isExact: boolean } {
  let [plain, isExact] = [compoundAfter(null, false), true];
  for (const part of selector) {
    const { kind, name } = part;
    if (kind === "class") plain.classes.push(name);
    else if (kind === "id" && plain.id === null) plain.id = name;
    else if (part.kind === "type" && !part.noNamespace && !/[A-Z]/.test(name)) plain.type = name === "*" ? null : name;
    else if (kind === "combinator" && (name === " " || name === ">")) plain = compoundAfter(plain, name === ">");
    else {
      isExact = false;
      // Siblings have the same ancestors.
      if (kind === "combinator") plain = compoundAfter(plain.before, plain.isChild);
    }
  }
  return { plain, isExact };
}

export const matchesPlainly = (selector: PlainSelector, element: Named): boolean => verdictOn(selector, element) === "match";

/** "never" means that no element further up can match either, which keeps the search linear in the depth. */
function verdictOn(selector: PlainSelector, element: Named): "match" | "not here" | "never" {
  const { type, id, classes, before } = selector;
  if ((type !== null && type !== element.localName) || (id !== null && id !== element.id)) return "not here";
  for (let at = 0; at < classes.length; at++) if (!element.parsedClasses.names.includes(classes[at])) return "not here";
  if (before === null) return "match";
  for (let above = element.parent; above; above = above.parent) {
    const verdict = verdictOn(before, above);
    if (verdict !== "not here" || selector.isChild) return verdict;
  }
  return "never";
}
