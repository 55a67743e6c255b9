// https://html.spec.whatwg.org/multipage/custom-elements.html#custom-elements-core-concepts
import type { GuestValue } from "../../webidl/guest-value.ts";
import type { Document } from "../document.ts";
import type { Element } from "../element.ts";
import { isValidName } from "../names.ts";

export type CustomState = "uncustomized" | "undefined" | "failed" | "precustomized" | "custom";

export const LIFECYCLE_CALLBACKS = ["connectedCallback", "disconnectedCallback", "adoptedCallback", "attributeChangedCallback"] as const;
export const FORM_CALLBACKS = ["formAssociatedCallback", "formResetCallback", "formDisabledCallback", "formStateRestoreCallback"] as const;

export type CallbackName = (typeof LIFECYCLE_CALLBACKS)[number] | (typeof FORM_CALLBACKS)[number];

export interface CustomElementDefinition {
  name: string;
  localName: string;
  elementConstructor: GuestValue;
  observedAttributes: ReadonlySet<string>;
  callbacks: Partial<Record<CallbackName, GuestValue>>;
  /** The elements being upgraded. Null marks one whose constructor has already called `super()`. */
  constructionStack: (Element | null)[];
  formAssociated: boolean;
  disablesInternals: boolean;
  disablesShadow: boolean;
}

const RESERVED_NAMES = /^(?:annotation-xml|color-profile|font-face(?:-src|-uri|-format|-name)?|missing-glyph)$/;

// https://html.spec.whatwg.org/multipage/custom-elements.html#valid-custom-element-name
export function isCustomElementName(name: string): boolean {
  return name.includes("-") && /^[a-z][^A-Z]*$/.test(name) && isValidName(name, "element") && !RESERVED_NAMES.test(name);
}

// https://html.spec.whatwg.org/multipage/custom-elements.html#look-up-a-custom-element-definition
export function lookUpDefinition(document: Document, localName: string, is: string | undefined): CustomElementDefinition | undefined {
  const definitions = document.defaultView?.elementDefinitions;
  if (!definitions?.size) return undefined;
  const autonomous = definitions.get(localName);
  const definition = autonomous?.localName === localName ? autonomous : definitions.get(is ?? "");
  return definition?.localName === localName ? definition : undefined;
}
