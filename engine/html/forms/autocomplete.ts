import type { Element } from "../../dom/element.ts";
import { asciiLowercase, splitOnWhitespace } from "../../../base/strings.ts";

const anyOf = (words: string): string => `(?:${splitOnWhitespace(words).join("|")})`;

const FIELDS = anyOf(`name honorific-prefix given-name additional-name family-name honorific-suffix nickname organization-title username
  new-password current-password one-time-code organization street-address address-line[1-3] address-level[1-4] country country-name
  postal-code cc-name cc-given-name cc-additional-name cc-family-name cc-number cc-exp cc-exp-month cc-exp-year cc-csc cc-type
  transaction-currency transaction-amount language bday bday-day bday-month bday-year sex url photo`);
const CONTACTS = anyOf(`tel tel-country-code tel-national tel-area-code tel-local tel-local-prefix tel-local-suffix tel-extension
  email impp`);
const DETAILS = `(?:section-\\S* )?(?:shipping |billing )?(?:${FIELDS}|(?:${anyOf("home work mobile fax pager")} )?${CONTACTS})`;
const AUTOFILL = new RegExp(`^(?:webauthn|${DETAILS}(?: webauthn)?)$`);

// https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#autofill-processing-model
export function autocompleteOf(control: Element): string {
  const tokens = splitOnWhitespace(asciiLowercase(control.attr("autocomplete") ?? "")).join(" ");
  const isSwitch = (tokens === "on" || tokens === "off") && control.attr("type") !== "hidden";
  return isSwitch || AUTOFILL.test(tokens) ? tokens : "";
}
