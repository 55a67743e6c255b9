import { asciiLowercase, splitOnWhitespace } from "../../../base/strings.ts";
import { DOMException } from "../../webidl/dom-exception.ts";
import { PlatformObject } from "../../webidl/platform-object.ts";
import type { Element } from "../element.ts";

const LINK_RELATIONS =
  "alternate apple-touch-icon canonical dns-prefetch icon manifest modulepreload next preconnect prefetch preload stylesheet";
const OPENER_RELATIONS = "noopener noreferrer opener";

/** By "element attribute". */
const SUPPORTED_TOKENS: Readonly<Record<string, string | undefined>> = {
  "link rel": LINK_RELATIONS,
  "a rel": OPENER_RELATIONS,
  "area rel": OPENER_RELATIONS,
  "form rel": OPENER_RELATIONS,
  "link blocking": "render",
  "script blocking": "render",
  "style blocking": "render",
  "iframe sandbox": "allow-downloads allow-forms allow-modals allow-popups allow-same-origin allow-scripts allow-top-navigation",
};

/** The one list for an element's attribute. */
export function tokenListOf(element: Element & { tokenLists?: Record<string, DOMTokenList> }, attribute: string): DOMTokenList {
  return ((element.tokenLists ??= {})[attribute] ??= new DOMTokenList(element, attribute));
}

// https://dom.spec.whatwg.org/#interface-domtokenlist
export class DOMTokenList extends PlatformObject {
  private readonly element: Element;
  private readonly attribute: string;

  constructor(element: Element, attribute: string) {
    super();
    this.element = element;
    this.attribute = attribute;
  }

  get value(): string {
    return this.element.attr(this.attribute) ?? "";
  }

  set value(value: string) {
    this.element.setAttr(this.attribute, value);
  }

  get length(): number {
    return this.tokens().length;
  }

  item(index: number): string | null {
    return this.tokens()[index] ?? null;
  }

  contains(token: string): boolean {
    return this.words().includes(token);
  }

  add(...tokens: string[]): void {
    validateTokens(tokens);
    this.update([...this.words(), ...tokens]);
  }

  remove(...tokens: string[]): void {
    validateTokens(tokens);
    this.update(this.words().filter((token) => !tokens.includes(token)));
  }

  toggle(token: string, force?: boolean): boolean {
    validateTokens([token]);
    const present = this.contains(token);
    const wanted = force ?? !present;
    if (wanted && !present) this.add(token);
    if (present && !wanted) this.remove(token);
    return wanted;
  }

  replace(token: string, newToken: string): boolean {
    validateTokens([token, newToken]);
    if (!this.contains(token)) return false;
    this.update(this.words().map((each) => (each === token ? newToken : each)));
    return true;
  }

  supports(token: string): boolean {
    const supported = SUPPORTED_TOKENS[`${this.element.localName} ${this.attribute}`];
    if (!supported) throw new TypeError("This list has no supported tokens.");
    return supported.split(" ").includes(asciiLowercase(token));
  }

  private words(): readonly string[] {
    return this.attribute === "class" ? this.element.classNames : splitOnWhitespace(this.value);
  }

  private tokens(): string[] {
    return [...new Set(this.words())];
  }

  private update(words: string[]): void {
    if (words.length || this.element.hasAttr(this.attribute)) this.value = [...new Set(words)].join(" ");
  }
}

function validateTokens(tokens: string[]): void {
  if (tokens.includes("")) throw new DOMException("A token must not be empty.", "SyntaxError");
  const spaced = tokens.find((token) => /[\t\n\f\r ]/.test(token));
  if (spaced) throw new DOMException(`The token '${spaced}' holds white space.`, "InvalidCharacterError");
}
