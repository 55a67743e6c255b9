// Reads a whole tag that needs none of the tokenizer's error recovery, as nearly every tag does.
import { decodeHTMLAttribute } from "entities/decode";
import type { Token } from "parse5";
import { asciiLowercase } from "../../strings.ts";

export interface PlainTag {
  name: string;
  attributes: Token.Attribute[];
  isEnd: boolean;
  isSelfClosing: boolean;
  /** The index after its `>`. */
  end: number;
}

const [SLASH, GREATER_THAN] = [0x2f, 0x3e];
const NAME = /[a-zA-Z][^\t\n\f\r />\0]*/y;
const ATTRIBUTE = /[\t\n\f\r ]*([^\t\n\f\r />=\0]+)(?:=(?:"([^"\0\r]*)"|'([^'\0\r]*)'|([^\t\n\f\r >\0"'][^\t\n\f\r >\0]*)))?/y;
const CLOSE = /[\t\n\f\r ]*\/?>/y;
/** Each attribute is compared with those before it. */
const MAX_ATTRIBUTES = 32;
const MAX_KNOWN_NAMES = 2000;
const MAX_KNOWN_LENGTH = 64;

/** `start` is the index of a `<`. Null if no plain tag stands there whole. */
export function readPlainTag(html: string, start: number): PlainTag | null {
  const isEnd = html.charCodeAt(start + 1) === SLASH;
  const nameStart = (NAME.lastIndex = start + (isEnd ? 2 : 1));
  if (!NAME.test(html)) return null;
  let at = NAME.lastIndex;
  const name = nameFor(html.slice(nameStart, at));
  const attributes: Token.Attribute[] = [];
  while (html.charCodeAt(at) !== GREATER_THAN) {
    ATTRIBUTE.lastIndex = CLOSE.lastIndex = at;
    const match = ATTRIBUTE.exec(html);
    if (!match) {
      if (!CLOSE.test(html)) return null;
      return { name, attributes, isEnd, isSelfClosing: html.charCodeAt(CLOSE.lastIndex - 2) === SLASH, end: CLOSE.lastIndex };
    }
    if (!addAttribute(attributes, nameFor(match[1]), match[2] ?? match[3] ?? match[4] ?? "")) return null;
    at = ATTRIBUTE.lastIndex;
  }
  return { name, attributes, isEnd, isSelfClosing: false, end: at + 1 };
}

function addAttribute(attributes: Token.Attribute[], name: string, written: string): boolean {
  for (let index = 0; index < attributes.length; index++) if (attributes[index].name === name) return false;
  return attributes.push({ name, value: detached(written.includes("&") ? decodeHTMLAttribute(written) : written) }) <= MAX_ATTRIBUTES;
}

/** V8's longer slices point into their source, so one in a cache would keep a whole page alive. */
function detached(slice: string): string {
  return slice.length < 13 ? slice : ` ${slice}`.slice(1);
}

const knownNames = new Map<string, string>();

/** In lower case. V8 keeps one copy of a string that has been a property's key, and compares such strings by address. */
function nameFor(written: string): string {
  let name = knownNames.get(written);
  if (name !== undefined) return name;
  name = asciiLowercase(detached(written));
  if (name.length > MAX_KNOWN_LENGTH) return name;
  if (knownNames.size === MAX_KNOWN_NAMES) knownNames.clear();
  [name] = Object.keys({ __proto__: null, [name]: true });
  knownNames.set(detached(written), name);
  return name;
}
