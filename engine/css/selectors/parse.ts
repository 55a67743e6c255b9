// https://drafts.csswg.org/selectors/#grammar
// css-select's own parser takes jQuery's dialect and much that is not a selector. Pages rely on the errors, so this one is strict.
import { asciiLowercase } from "../../../base/strings.ts";
import { IDENTIFIER, unescapeCss, unquote } from "../syntax/escapes.ts";
import { findDelimiter, splitOnCommas, stripComments } from "../syntax/scan.ts";
import { isPseudoClass, isPseudoElement } from "./pseudo-classes.ts";

export type Combinator = " " | ">" | "+" | "~";

export interface AttributePart {
  kind: "attribute";
  name: string;
  anyNamespace: boolean;
  operator: "" | "=" | "~=" | "|=" | "^=" | "$=" | "*=";
  value: string;
  ignoreCase: boolean | null;
}

export interface PseudoPart {
  kind: "pseudo-class" | "pseudo-element";
  name: string;
  /** The argument, less any selectors in it. */
  argument: string | null;
  selectors: ComplexSelector[] | null;
}

export type SelectorPart =
  | { kind: "combinator"; name: Combinator }
  | { kind: "type"; name: string; noNamespace: boolean }
  | { kind: "id" | "class"; name: string }
  | AttributePart
  | PseudoPart;

export type ComplexSelector = SelectorPart[];

const MAX_DEPTH = 32;
const MAX_PARTS = 1000;
const STRING = String.raw`"(?:[^"\\\n]|\\[^])*(?:"|$)|'(?:[^'\\\n]|\\[^])*(?:'|$)`;
const COMBINATOR = /[ \t\n\f\r]*([>+~])[ \t\n\f\r]*|[ \t\n\f\r]+/y;
const TYPE = new RegExp(String.raw`(\*?\|)?(\*|${IDENTIFIER})`, "y");
const NAMED = new RegExp(`([.#]|::?)(${IDENTIFIER})`, "y");
const ATTRIBUTE = new RegExp(
  String.raw`\[\s*(\*?\|)?(${IDENTIFIER})\s*(?:([~|^$*]?=)\s*(${STRING}|${IDENTIFIER})\s*(?:([iIsS])\s*)?)?(?:\]|$)`,
  "y",
);
const WHOLE_IDENTIFIER = new RegExp(`^${IDENTIFIER}$`);
const NTH = /^(even|odd|[-+]?\d*n(?:\s*[-+]\s*\d+)?|[-+]?\d+)(?:\s+of\b([^]+))?$/i;
const LEGACY_PSEUDO_ELEMENTS = new Set(["before", "after", "first-line", "first-letter"]);

/** Null if the text is not a list of selectors. */
export function parseSelectorList(text: string): ComplexSelector[] | null {
  return parseList(stripComments(text), 0, false);
}

function parseList(text: string, depth: number, relative: boolean): ComplexSelector[] | null {
  const selectors = splitOnCommas(text).map((piece) => parseComplex(piece, depth, relative));
  return selectors.every((selector) => selector !== null) ? selectors : null;
}

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

function parseComplex(text: string, depth: number, relative: boolean): ComplexSelector | null {
  if (depth > MAX_DEPTH) return null;
  const parts: SelectorPart[] = [];
  for (let at = 0; at < text.length;) {
    const startsCompound = parts.length === 0 || parts.at(-1)!.kind === "combinator";
    const parsed = parsePart(text, at, startsCompound, depth);
    if (!parsed || parts.length > MAX_PARTS) return null;
    if (parsed.part.kind === "combinator" && startsCompound && (parts.length > 0 || !relative)) return null;
    if (parsed.part.kind === "pseudo-element" && depth > 0) return null;
    if (parts.at(-1)?.kind === "pseudo-element" && !parsed.part.kind.startsWith("pseudo")) return null;
    parts.push(parsed.part);
    at = parsed.end;
  }
  return parts.length > 0 && parts.at(-1)!.kind !== "combinator" ? parts : null;
}

function parsePart(text: string, at: number, startsCompound: boolean, depth: number): { part: SelectorPart; end: number } | null {
  let match = matchAt(NAMED, text, at);
  if (match) {
    const [name, end] = [unescapeCss(match[2]), NAMED.lastIndex];
    if (match[1][0] !== ":") return { part: { kind: match[1] === "." ? "class" : "id", name }, end };
    const close = text[end] === "(" ? findDelimiter(text, end + 1, ")") : null;
    const part = parsePseudo(match[1], asciiLowercase(name), close === null ? null : text.slice(end + 1, close).trim(), depth + 1);
    return part && { part, end: close === null ? end : close + 1 };
  }
  if ((match = matchAt(COMBINATOR, text, at))) {
    return { part: { kind: "combinator", name: (match[1] ?? " ") as Combinator }, end: COMBINATOR.lastIndex };
  }
  if (startsCompound && (match = matchAt(TYPE, text, at))) {
    return { part: { kind: "type", name: unescapeCss(match[2]), noNamespace: match[1] === "|" }, end: TYPE.lastIndex };
  }
  if ((match = matchAt(ATTRIBUTE, text, at))) return { part: attributePart(match), end: ATTRIBUTE.lastIndex };
  return text[at] === "&" ? { part: { kind: "pseudo-class", name: "scope", argument: null, selectors: null }, end: at + 1 } : null;
}

function attributePart([, namespace, name, operator = "", value = "", flag]: RegExpExecArray): AttributePart {
  return {
    kind: "attribute",
    name: unescapeCss(name),
    anyNamespace: namespace === "*|",
    operator: operator as AttributePart["operator"],
    value: unquote(value),
    ignoreCase: flag ? flag.toLowerCase() === "i" : null,
  };
}

function parsePseudo(colons: string, name: string, argument: string | null, depth: number): PseudoPart | null {
  const kind = colons === "::" || LEGACY_PSEUDO_ELEMENTS.has(name) ? "pseudo-element" : "pseudo-class";
  if (!(kind === "pseudo-class" ? isPseudoClass : isPseudoElement)(name, argument !== null)) return null;
  const withSelectors = (selectors: ComplexSelector[] | null, rest: string | null = null): PseudoPart | null =>
    selectors && { kind, name, argument: rest, selectors };
  if (argument === null) return { kind, name, argument, selectors: null };
  if (name === "is" || name === "where" || name === "-webkit-any") return withSelectors(parseForgivingList(argument, depth));
  if (["not", "has", "host", "host-context", "slotted"].includes(name)) return withSelectors(parseList(argument, depth, name === "has"));
  if (name === "state") return WHOLE_IDENTIFIER.test(argument) ? { kind, name, argument: unescapeCss(argument), selectors: null } : null;
  if (!name.startsWith("nth-")) return argument ? { kind, name, argument, selectors: null } : null;
  const [, formula, among] = argument.match(NTH) ?? [];
  if (among) return name.endsWith("child") ? withSelectors(parseList(among, depth, false), formula) : null;
  return formula ? { kind, name, argument: formula, selectors: null } : null;
}

// https://drafts.csswg.org/selectors/#forgiving-selector
function parseForgivingList(text: string, depth: number): ComplexSelector[] {
  return splitOnCommas(text)
    .map((piece) => parseComplex(piece, depth, false))
    .filter((selector) => selector !== null);
}

/** https://drafts.csswg.org/selectors/#specificity-rules, with the three counts packed into one number. */
export function specificityOf(selector: ComplexSelector): number {
  let total = 0;
  for (const part of selector) {
    if (part.kind === "id") total += 1 << 20;
    else if (part.kind === "class" || part.kind === "attribute") total += 1 << 10;
    else if (part.kind === "type" && part.name !== "*") total += 1;
    else if ("selectors" in part && part.name !== "where") {
      if (!["is", "not", "has"].includes(part.name)) total += part.kind === "pseudo-class" ? 1 << 10 : 1;
      total += (part.selectors ?? []).reduce((most, inner) => Math.max(most, specificityOf(inner)), 0);
    }
  }
  return total;
}

export function someSelectorPart(selector: ComplexSelector, test: (part: SelectorPart) => boolean): boolean {
  return selector.some((part) => test(part) || ("selectors" in part && part.selectors?.some((inner) => someSelectorPart(inner, test))));
}
