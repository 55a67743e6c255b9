// https://html.spec.whatwg.org/multipage/common-microsyntaxes.html#keywords-and-enumerated-attributes
import type { Element } from "../dom/element.ts";
import { asciiLowercase } from "../../base/strings.ts";

/** The keyword that an enumerated attribute holds, or the default for when it is missing or invalid. */
export function keywordOf<Keyword extends string, Default extends string | null>(
  element: Element,
  name: string,
  keywords: readonly Keyword[],
  missing: Default,
  invalid: Default | Keyword = missing,
): Keyword | Default {
  const value = element.attr(name);
  if (value === null) return missing;
  const lowercase = asciiLowercase(value) as Keyword;
  return keywords.includes(lowercase) ? lowercase : invalid;
}

/** The keyword of the nearest element, from this one up, whose attribute holds one. */
export function inheritedKeyword<Keyword extends string>(element: Element, name: string, keywords: readonly Keyword[]): Keyword | null {
  for (let at: Element | null = element; at; at = at.parentElement) {
    const keyword = at.namespaceURI === element.namespaceURI ? keywordOf(at, name, keywords, null) : null;
    if (keyword !== null) return keyword;
  }
  return null;
}

export const FORM_METHODS = ["get", "post", "dialog"] as const;
export const FORM_ENCTYPES = ["application/x-www-form-urlencoded", "multipart/form-data", "text/plain"] as const;

const REFERRER_POLICIES = [
  "no-referrer",
  "no-referrer-when-downgrade",
  "same-origin",
  "origin",
  "strict-origin",
  "origin-when-cross-origin",
  "strict-origin-when-cross-origin",
  "unsafe-url",
] as const;

export function referrerPolicyOf(element: Element): string {
  return keywordOf(element, "referrerpolicy", REFERRER_POLICIES, "");
}

export function crossOriginOf(element: Element): string | null {
  return keywordOf(element, "crossorigin", ["anonymous", "use-credentials"], null, "anonymous");
}
