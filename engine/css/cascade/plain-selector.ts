// Fast path: most selectors of a sheet hold only names, plain attributes, lists of those, and the combinators " " and ">", and most
// others fail by those alone. They are matched against styles, which are all of one class, where nodes are of a hundred.
import type { ParsedClasses } from "../../../base/class-lists.ts";
import type { AttributePart, ComplexSelector, SelectorPart } from "../selectors/parse.ts";

/** An element in a document without quirks, with no shadow tree above it. */
export interface Named {
  readonly parent: Named | null;
  readonly localName: string;
  readonly id: string | null;
  readonly parsedClasses: ParsedClasses;
  attr(name: string): string | null;
}

/** The last compound of a selector, which leads to those before it. */
export interface PlainSelector {
  type: string | null;
  id: string | null;
  classes: string[];
  /** What else it asks, if anything. One selector must match from each of the `choices`, and none that is `excluded`. */
  more: { attributes: AttributePart[]; choices: PlainSelector[][]; excluded: PlainSelector[] } | null;
  before: PlainSelector | null;
  isChild: boolean;
}

/** The values of some other attributes are compared without their case. */
const PLAIN_ATTRIBUTE = /^(class|id|role|href|(data|aria)-[a-z\d-]+)$/;

const compoundAfter = (before: PlainSelector | null, isChild: boolean): PlainSelector => ({
  type: null,
  id: null,
  classes: [],
  more: null,
  before,
  isChild,
});
const moreOf = (plain: PlainSelector) => (plain.more ??= { attributes: [], choices: [], excluded: [] });

/**
 * All that matches the selector matches its plain form. If that is exact, nothing else does.
 * Only what is asked of the subject may climb to ancestors from within a list, which keeps the search linear in the depth.
 */
export function plainFormOf(selector: ComplexSelector, mayClimb = true): { plain: PlainSelector; isExact: boolean } {
  let [plain, isExact] = [compoundAfter(null, false), true];
  const lastCombinator = selector.findLastIndex(({ kind }) => kind === "combinator");
  selector.forEach((part, at) => {
    if (part.kind !== "combinator") isExact = addPart(plain, part, mayClimb && at > lastCombinator) && isExact;
    else if (mayClimb && (part.name === " " || part.name === ">")) plain = compoundAfter(plain, part.name === ">");
    // Siblings have the same ancestors.
    else [plain, isExact] = [compoundAfter(plain.before, plain.isChild), false];
  });
  return { plain, isExact };
}

/** Says whether it added all that the part asks. */
function addPart(plain: PlainSelector, part: SelectorPart, mayClimb: boolean): boolean {
  const { kind, name } = part;
  if (kind === "class") plain.classes.push(name);
  else if (kind === "id" && (plain.id ?? name) === name) plain.id = name;
  else if (part.kind === "type" && !part.noNamespace && !/[A-Z]/.test(name)) plain.type = name === "*" ? null : name;
  else if (part.kind === "attribute") return addAttribute(plain, part);
  else if (part.kind === "pseudo-class" && part.selectors && /^(is|where|not)$/.test(name)) {
    const forms = part.selectors.map((each) => plainFormOf(each, mayClimb));
    if (name === "not") moreOf(plain).excluded.push(...forms.filter((form) => form.isExact).map((form) => form.plain));
    else moreOf(plain).choices.push(forms.map((form) => form.plain));
    return forms.every((form) => form.isExact);
  } else return false;
  return true;
}

function addAttribute(plain: PlainSelector, part: AttributePart): boolean {
  const { name, operator, value } = part;
  if (part.anyNamespace || part.ignoreCase || !PLAIN_ATTRIBUTE.test(name) || (operator !== "" && value === "")) return false;
  if (operator === "~=" && name === "class") plain.classes.push(value);
  else if (operator === "~=" || operator === "|=") return false;
  else moreOf(plain).attributes.push(part);
  return true;
}

export const matchesPlainly = (selector: PlainSelector, element: Named): boolean => verdictOn(selector, element) === "match";

/** "never" means that no element further up can match either, which keeps the search linear in the depth. */
function verdictOn(selector: PlainSelector, element: Named): "match" | "not here" | "never" {
  const { type, id, classes, more, before } = selector;
  if ((type !== null && type !== element.localName) || (id !== null && id !== element.id)) return "not here";
  for (let at = 0; at < classes.length; at++) if (!element.parsedClasses.names.includes(classes[at])) return "not here";
  if (more !== null && !hasAll(more, element)) return "not here";
  if (before === null) return "match";
  for (let above = element.parent; above; above = above.parent) {
    const verdict = verdictOn(before, above);
    if (verdict !== "not here" || selector.isChild) return verdict;
  }
  return "never";
}

function hasAll({ attributes, choices, excluded }: NonNullable<PlainSelector["more"]>, element: Named): boolean {
  for (let at = 0; at < attributes.length; at++) if (!hasAttribute(attributes[at], element)) return false;
  for (let at = 0; at < choices.length; at++) if (!matchesAny(choices[at], element)) return false;
  return !matchesAny(excluded, element);
}

function matchesAny(selectors: PlainSelector[], element: Named): boolean {
  for (let at = 0; at < selectors.length; at++) if (verdictOn(selectors[at], element) === "match") return true;
  return false;
}

function hasAttribute({ name, operator, value }: AttributePart, element: Named): boolean {
  const own = element.attr(name);
  if (own === null || operator === "") return own !== null;
  if (operator === "=") return own === value;
  return operator === "*=" ? own.includes(value) : operator === "^=" ? own.startsWith(value) : own.endsWith(value);
}
