// Reads a whole tag that needs none of the tokenizer's error recovery, as nearly every tag does.
import { decodeHTMLAttribute } from "entities/decode";
import { html as names, Token } from "parse5";
import { asciiLowercase, detached } from "../../strings.ts";

const [QUOTE, APOSTROPHE, SLASH, EQUALS, GREATER_THAN] = [0x22, 0x27, 0x2f, 0x3d, 0x3e];
/** Each attribute is compared with those before it. */
const MAX_ATTRIBUTES = 32;
const MAX_KNOWN_NAMES = 2000;
const MAX_KNOWN_LENGTH = 64;

export interface PlainTag extends Token.TagToken {
  /** The index after its `>`. */
  end: number;
}

/** Any other control character ends a name too, and the tag is then left to parse5. */
const isInName = (code: number): boolean => code > 0x20 && code !== SLASH && code !== GREATER_THAN && code !== EQUALS;
const isLetter = (code: number): boolean => (code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a;
export const isSpace = (code: number): boolean => code === 0x20 || code === 0x0a || code === 0x09 || code === 0x0c;

/** Gives 0 past the end. Reading there would make V8 drop its optimised code. */
const codeAt = (html: string, at: number): number => (at < html.length ? html.charCodeAt(at) : 0);

/** `start` is the index of a `<`, in text with no NUL or carriage return. Null if no plain tag stands there whole. */
export function readPlainTag(html: string, start: number): PlainTag | null {
  const isEnd = codeAt(html, start + 1) === SLASH;
  const nameStart = start + (isEnd ? 2 : 1);
  if (!isLetter(codeAt(html, nameStart))) return null;
  let at = endOfName(html, nameStart);
  const tagName = nameFor(html.slice(nameStart, at));
  const attrs: Token.Attribute[] = [];
  for (;;) {
    let code = codeAt(html, at);
    while (isSpace(code)) code = codeAt(html, ++at);
    const selfClosing = code === SLASH;
    if (selfClosing) code = codeAt(html, ++at);
    if (code === GREATER_THAN) {
      const type = isEnd ? Token.TokenType.END_TAG : Token.TokenType.START_TAG;
      return { type, tagName, tagID: names.getTagID(tagName), selfClosing, ackSelfClosing: false, attrs, location: null, end: at + 1 };
    }
    if (!isInName(code) || (at = readAttribute(html, at, attrs)) < 0) return null;
  }
}

function endOfName(html: string, at: number): number {
  while (isInName(codeAt(html, at))) at++;
  return at;
}

/** Gives the index after the attribute, or -1 if it is no plain one. */
function readAttribute(html: string, start: number, attributes: Token.Attribute[]): number {
  let end = endOfName(html, start);
  const name = nameFor(html.slice(start, end));
  let value = "";
  if (codeAt(html, end) === EQUALS) {
    const first = codeAt(html, ++end);
    const from = end;
    if (first === QUOTE || first === APOSTROPHE) {
      end = html.indexOf(first === QUOTE ? '"' : "'", from + 1) + 1;
      if (end === 0) return -1;
      value = html.slice(from + 1, end - 1);
    } else {
      for (let code = first; code > 0x20 && code !== GREATER_THAN;) code = codeAt(html, ++end);
      if (end === from) return -1;
      value = html.slice(from, end);
    }
    if (value.includes("&")) value = decodeHTMLAttribute(value);
  }
  for (let index = 0; index < attributes.length; index++) if (attributes[index].name === name) return end;
  return attributes.push({ name, value }) <= MAX_ATTRIBUTES ? end : -1;
}

const knownNames = new Map<string, string>();

/** In lower case. V8 keeps one copy of a string that has been a property's key, and compares such strings by address. */
function nameFor(written: string): string {
  return knownNames.get(written) ?? learnName(detached(written));
}

function learnName(written: string): string {
  const lower = asciiLowercase(written);
  if (lower.length > MAX_KNOWN_LENGTH) return lower;
  if (knownNames.size === MAX_KNOWN_NAMES) knownNames.clear();
  const [name] = Object.keys({ __proto__: null, [lower]: true });
  knownNames.set(written, name);
  return name;
}
