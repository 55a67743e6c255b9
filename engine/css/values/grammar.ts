// https://drafts.csswg.org/css-values/#value-defs
// The standards' own definitions of every value. Each is parsed when a value is first held against it.
import { readAsset } from "../../script/assets.ts";

export type Grammar =
  | { kind: "keyword" | "literal"; name: string }
  /** `<length [0,∞]>`, `<rgb()>`, or with quotes in its name `<'width'>`. */
  | { kind: "type"; name: string; least: number; most: number }
  /** `name` is a function's, or a block's opening bracket. */
  | { kind: "function" | "block"; name: string; content: Grammar }
  | { kind: Combinator; items: Grammar[] }
  | { kind: "repeat"; item: Grammar; least: number; most: number; hasCommas: boolean }
  | { kind: "not-empty"; item: Grammar };

/** From the loosest to the tightest. */
const COMBINATORS = ["|", "||", "&&", " "] as const;
type Combinator = (typeof COMBINATORS)[number];

const TOKEN = /<[^<>]*(?:<[^<>]*>[^<>]*)*>|[\w-]+\(?|'.'|\{[\d,]+\}|\|\||&&|\S/g;

let definitions: string | undefined;
const parsed = new Map<string, Grammar | null>();

/** Null if the standards define it in prose. */
export function grammarNamed(name: string): Grammar | null {
  let grammar = parsed.get(name);
  if (grammar !== undefined) return grammar;
  definitions ??= readAsset("css-grammar.txt").toString("latin1");
  const start = definitions.indexOf(`\n${name}\t`);
  const source = start < 0 ? null : definitions.slice(start + name.length + 2, definitions.indexOf("\n", start + 1));
  parsed.set(name, (grammar = source === null ? null : parseGrammar(source)));
  return grammar;
}

export const grammarOfProperty = (name: string): Grammar | null => grammarNamed(`'${name}'`);

export const parseGrammar = (source: string): Grammar => parseCombination(source.match(TOKEN)!.reverse(), 0);

/** `tokens` has the next one last. */
function parseCombination(tokens: string[], level: number): Grammar {
  const kind = COMBINATORS[level];
  const items: Grammar[] = [];
  if (kind === " ") while (tokens.length > 0 && !/^(\]|\)|'\]'|\|\|?|&&)$/.test(tokens.at(-1)!)) items.push(parseMultiplied(tokens));
  else {
    do items.push(parseCombination(tokens, level + 1));
    while (tokens.at(-1) === kind && tokens.pop());
  }
  return items.length === 1 ? items[0] : { kind, items };
}

function parseMultiplied(tokens: string[]): Grammar {
  let item = parseTerm(tokens);
  while (/^([?*+#!]|\{\d.*)$/.test(tokens.at(-1) ?? "")) {
    const sign = tokens.pop()!;
    const range = sign[0] === "{" ? sign : sign === "#" && /^\{\d/.test(tokens.at(-1) ?? "") ? tokens.pop() : undefined;
    const [least, most = least] = range?.slice(1, -1).split(",") ?? [sign === "?" || sign === "*" ? 0 : 1, sign === "?" ? 1 : ""];
    item =
      sign === "!"
        ? { kind: "not-empty", item }
        : { kind: "repeat", item, least: Number(least), most: Number(most) || Infinity, hasCommas: sign === "#" };
  }
  return item;
}

function parseTerm(tokens: string[]): Grammar {
  const token = tokens.pop()!;
  if (token === "[" || token === "'['" || token.endsWith("(")) {
    const content = parseCombination(tokens, 0);
    tokens.pop();
    if (token === "[") return content;
    return token.length > 1 && token !== "'['"
      ? { kind: "function", name: token.slice(0, -1).toLowerCase(), content }
      : { kind: "block", name: token.at(-2) ?? token, content };
  }
  const [, name, least = "-Infinity", most = "Infinity"] = /^<([^\s[]+)\s*(?:\[([^,]+),([^\]]+)\])?>$/.exec(token) ?? [];
  if (name) return { kind: "type", name, least: parseFloat(least), most: parseFloat(most) };
  return /^[\w-]{2}|^\w/.test(token)
    ? { kind: "keyword", name: token.toLowerCase() }
    : { kind: "literal", name: token.replace(/^'(.)'$/, "$1") };
}
