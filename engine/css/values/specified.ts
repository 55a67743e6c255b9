// https://drafts.csswg.org/cssom/#parse-a-css-value
import { detached, interned } from "../../../base/strings.ts";
import { type Component, parseComponents, serialize } from "../syntax/components.ts";
import { specifyColor } from "./color.ts";
import { grammarOfProperty } from "./grammar.ts";
import { specifyGridAreas } from "./grid-areas.ts";
import { COLOR, KEYWORD, LENGTH, Matcher, NAME, NUMBER } from "./matcher.ts";

const MAX_KNOWN = 5000;
const MAX_KNOWN_LENGTH = 200;
/** A longer value is nearly always an image's data, and is kept as it was written. */
const MAX_PARSED_LENGTH = 20_000;
const SUBSTITUTION = /\b(?:var|env)\(|\bif\([\s(]*(?:style|media|supports|not|else)\b/i;

/** Pages say the same few things again and again. */
const known = new Map<string, string | null>();

export const isWideKeyword = (value: string): boolean => /^(inherit|initial|unset|revert|revert-layer)$/i.test(value);

/** Such a value cannot be judged before its element is known. */
export const needsSubstitution = (value: string): boolean => SUBSTITUTION.test(value);

/** The value as a browser writes it back, or null if the property cannot take it. `property` is a known one. */
export function specifiedValue(property: string, written: string): string | null {
  if (written.length > MAX_KNOWN_LENGTH) return parse(property, written);
  const key = `${property}:${written}`;
  const remembered = known.get(key);
  if (remembered !== undefined) return remembered;
  if (known.size === MAX_KNOWN) known.clear();
  const parsed = parse(property, written);
  const value = parsed && (parsed.includes(" ") ? detached(parsed) : interned(parsed));
  known.set(detached(key), value);
  return value;
}

function parse(property: string, written: string): string | null {
  if (isWideKeyword(written)) return written.toLowerCase();
  if (written.length > MAX_PARSED_LENGTH) return /image|^(background|mask|content|cursor|d|clip-path)$/.test(property) ? written : null;
  const components = parseComponents(written);
  if (!components?.length) return null;
  if (needsSubstitution(written)) return written;
  const grammar = grammarOfProperty(property);
  const matcher = new Matcher();
  if (!grammar || !matcher.accepts(grammar, components)) return null;
  if (property === "grid-template-areas" && components[0].kind === "string") return specifyGridAreas(components);
  return serialize(components, (each) => inRole(each, matcher.roles.get(each) ?? 0));
}

function inRole(component: Component, roles: number): string | undefined {
  if (roles & KEYWORD) return component.name;
  if (roles & COLOR && !(roles & NAME)) return specifyColor(component);
  return roles & LENGTH && !(roles & NUMBER) ? "0px" : undefined;
}
