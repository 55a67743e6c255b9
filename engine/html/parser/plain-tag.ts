// Reads a whole tag that needs none of the tokenizer's error recovery, as nearly every tag does.
import { decodeHTMLAttribute } from "entities/decode";
import { html as names, Token } from "parse5";
import { asciiLowercase, interned } from "../../../base/strings.ts";

const [QUOTE, APOSTROPHE, SLASH, EQUALS, GREATER_THAN] = [0x22, 0x27, 0x2f, 0x3d, 0x3e];
/** Each attribute is compared with those before it. */
const MAX_ATTRIBUTES = 32;
const MAX_RECENT_LENGTH = 40;

const NO_ATTRIBUTE: Token.Attribute = { name: "", value: "" };
/** A tag's attributes wait here, so that its own list is made once, at its size. */
const gathered = Array.from({ length: MAX_ATTRIBUTES }, () => NO_ATTRIBUTE);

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
  const tagName = nameAt(html, nameStart);
  let at = nameStart + tagName.length;
  let count = 0;
  for (;;) {
    let code = codeAt(html, at);
    while (isSpace(code)) code = codeAt(html, ++at);
    const selfClosing = code === SLASH;
    if (selfClosing) code = codeAt(html, ++at);
    if (code === GREATER_THAN) {
      const type = isEnd ? Token.TokenType.END_TAG : Token.TokenType.START_TAG;
      const attrs = takeGathered(count);
      return { type, tagName, tagID: names.getTagID(tagName), selfClosing, ackSelfClosing: false, attrs, location: null, end: at + 1 };
    }
    if (!isInName(code) || count === MAX_ATTRIBUTES || (at = readAttribute(html, at, count++)) < 0) break;
  }
  takeGathered(count);
  return null;
}

/** A value that was left behind would keep the whole of its page's text. */
function takeGathered(count: number): Token.Attribute[] {
  const attributes = gathered.slice(0, count);
  for (let index = 0; index < count; index++) gathered[index] = NO_ATTRIBUTE;
  return attributes;
}

/** The names that were last read, by a hash of their characters. Finding one here makes no string. */
const recentNames = Array.from({ length: 512 }, () => "");

/** In lower case. */
function nameAt(html: string, start: number): string {
  let end = start;
  let hash = 0;
  for (let code; isInName((code = codeAt(html, end))); end++) hash = (hash * 31 + code) & 511;
  const recent = recentNames[hash];
  if (recent.length === end - start && html.startsWith(recent, start)) return recent;
  const name = interned(asciiLowercase(html.slice(start, end)));
  // A longer one may be a slice, which would keep all of its page's text.
  if (name.length <= MAX_RECENT_LENGTH) recentNames[hash] = name;
  return name;
}

/** Gives the index after the attribute, or -1 if it is no plain one. */
function readAttribute(html: string, start: number, count: number): number {
  const name = nameAt(html, start);
  let end = start + name.length;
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
  for (let index = 0; index < count; index++) if (gathered[index].name === name) return -1;
  gathered[count] = { name, value };
  return end;
}
