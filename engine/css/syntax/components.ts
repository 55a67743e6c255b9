// https://drafts.csswg.org/css-syntax/#component-value
import { type CSSToken, NumberType, tokenize, TokenType } from "@csstools/css-tokenizer";
import { asciiLowercase } from "../../../base/strings.ts";
import { escapeIdentifier } from "./escapes.ts";
import { CLOSERS } from "./scan.ts";

/** All kinds have one shape, so that code which walks them stays fast. */
export class Component {
  readonly kind: "ident" | "number" | "dimension" | "string" | "url" | "hash" | "delimiter" | "function" | "block";
  /** An identifier or a function's name as written, a string's value, a unit in lower case ("%" too), or a block's opening bracket. */
  readonly text: string;
  /** `text` in lower case, for an identifier or a function. */
  readonly name: string;
  readonly value: number;
  readonly children: readonly Component[];
  isInteger = false;

  constructor(kind: Component["kind"], text: string, value = 0, children: readonly Component[] = NONE) {
    this.kind = kind;
    this.text = text;
    this.name = kind === "ident" || kind === "function" ? asciiLowercase(text) : "";
    this.value = value;
    this.children = children;
  }

  isDelimiter(character: string): boolean {
    return this.kind === "delimiter" && this.text === character;
  }
}

const NONE: readonly Component[] = [];
/** Every pass over a value may recurse. */
const MAX_DEPTH = 32;
const PLAIN = /^(?:([a-z][a-z-]*)|(-?\d+(?:\.\d+)?)(px|%|r?em|))$/;

/** Spaces and comments are dropped. Null if a string, an address or a bracket is broken, or they are nested too deeply. */
export function parseComponents(css: string): Component[] | null {
  // Fast path: most values are one word or one length.
  const plain = PLAIN.exec(css);
  if (plain) return [plain[1] ? new Component("ident", css) : numeric(Number(plain[2]), plain[3], !css.includes("."))];

  const open: { closer: string; children: Component[] }[] = [{ closer: "", children: [] }];
  for (const token of tokenize({ css })) {
    const { closer, children } = open[open.length - 1];
    const [type, source] = token;
    if (type === TokenType.Function || Object.hasOwn(CLOSERS, source)) {
      const inner: Component[] = [];
      children.push(
        type === TokenType.Function ? new Component("function", token[4].value, 0, inner) : new Component("block", source, 0, inner),
      );
      if (open.push({ closer: type === TokenType.Function ? ")" : CLOSERS[source], children: inner }) > MAX_DEPTH) return null;
    } else if (source === ")" || source === "]" || source === "}") {
      if (source !== closer) return null;
      open.pop();
    } else if (type === TokenType.BadString || type === TokenType.BadURL) return null;
    else if (type !== TokenType.Whitespace && type !== TokenType.Comment && type !== TokenType.EOF) children.push(fromToken(token));
  }
  return open[0].children;
}

function numeric(value: number, unit: string, isInteger: boolean): Component {
  const component = new Component(unit ? "dimension" : "number", unit, value);
  component.isInteger = isInteger;
  return component;
}

function fromToken(token: CSSToken): Component {
  switch (token[0]) {
    case TokenType.Ident:
      return new Component("ident", token[4].value);
    case TokenType.Number:
      return numeric(token[4].value, "", token[4].type === NumberType.Integer);
    case TokenType.Percentage:
      return numeric(token[4].value, "%", false);
    case TokenType.Dimension:
      return numeric(token[4].value, asciiLowercase(token[4].unit), false);
    case TokenType.String:
      return new Component("string", token[4].value);
    case TokenType.URL:
      return new Component("url", token[4].value);
    case TokenType.Hash:
      return new Component("hash", token[4].value);
    default:
      return new Component("delimiter", token[1]);
  }
}

export function splitAt(components: readonly Component[], delimiter: "," | "/" | ";"): Component[][] {
  const groups: Component[][] = [[]];
  for (const component of components) {
    if (component.isDelimiter(delimiter)) groups.push([]);
    else groups[groups.length - 1].push(component);
  }
  return groups;
}

// https://drafts.csswg.org/cssom/#serializing-css-values
/** `special` gives the text of a component that is not to be written as it was parsed. */
export function serialize(components: readonly Component[], special?: (component: Component) => string | undefined): string {
  let text = "";
  for (const component of components) {
    if (text !== "" && !component.isDelimiter(",")) text += " ";
    text += special?.(component) ?? serializeOne(component, special);
  }
  return text;
}

function serializeOne({ kind, text, name, value, children }: Component, special?: (component: Component) => string | undefined): string {
  switch (kind) {
    case "ident":
      return escapeIdentifier(text);
    case "number":
    case "dimension":
      return serializeNumber(value) + text;
    case "string":
      return serializeString(text);
    case "url":
      return `url(${serializeString(text)})`;
    case "hash":
      return `#${text}`;
    case "function":
      return `${name.replace(/^((?:translate|scale|rotate|skew))([xyz])$/, (_, start, axis) => start + axis.toUpperCase())}(${serialize(children, special)})`;
    case "block":
      return text + serialize(children, special) + CLOSERS[text];
    case "delimiter":
      return text;
  }
}

/** Browsers keep six digits. A whole number stays whole, since a list of a million rows is that many pixels high. */
export function serializeNumber(value: number): string {
  return String(Number.isInteger(value) ? value : Math.abs(value) >= 1e5 ? Math.round(value * 100) / 100 : Number(value.toPrecision(6)));
}

// https://drafts.csswg.org/cssom/#serialize-a-string
function serializeString(text: string): string {
  return `"${text.replace(/["\\\x01-\x1f\x7f]/g, (char) => (char === '"' || char === "\\" ? `\\${char}` : `\\${char.charCodeAt(0).toString(16)} `))}"`;
}
