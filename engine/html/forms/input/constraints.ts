// What can be wrong with an input's value.
import type { HTMLInputElement } from "../../elements/html-input-element.ts";
import type { Flaws } from "../validation.ts";
import { checkedInGroupOf, isGroupRequired } from "./radio-groups.ts";

// https://html.spec.whatwg.org/multipage/input.html#valid-e-mail-address
const DOMAIN_LABEL = /^[a-z\d](?:[a-z\d-]{0,61}[a-z\d])?$/i;
const ADDRESS = /^[\w.!#$%&'*+/=?^`{|}~-]+@(.+)$/;

const isEmailAddress = (text: string): boolean =>
  ADDRESS.exec(text)?.[1]
    .split(".")
    .every((label) => DOMAIN_LABEL.test(label)) ?? false;

export function valueFlaws(input: HTMLInputElement): Flaws {
  const { inputType, value } = input;
  const number = inputType.scale?.parse(value) ?? null;
  return {
    valueMissing: missingValueMessage(input),
    badInput: inputType.scale && value === "" && input.shownText !== "" ? `Please enter a valid ${inputType.name}.` : undefined,
    ...(inputType.isText && value !== "" ? textFlaws(input) : {}),
    ...(number === null ? {} : input.allowedSteps!.flawsOf(number)),
  };
}

function missingValueMessage(input: HTMLInputElement): string | undefined {
  if (input.type === "radio") return isGroupRequired(input) && !checkedInGroupOf(input) ? "Please select one of these options." : undefined;
  if (!input.isRequired) return undefined;
  if (input.type === "checkbox") return input.checked ? undefined : "Please check this box if you want to proceed.";
  if (input.type === "file") return input.value ? undefined : "Please select a file.";
  return input.value === "" && input.isMutable ? "Please fill out this field." : undefined;
}

function textFlaws(input: HTMLInputElement): Flaws {
  const values = input.type === "email" && input.hasAttr("multiple") ? input.value.split(",") : [input.value];
  const flaws: Flaws = {};
  if (input.type === "email" && !values.every(isEmailAddress)) flaws.typeMismatch = "Please enter an email address.";
  if (input.type === "url" && !URL.canParse(input.value)) flaws.typeMismatch = "Please enter a URL.";
  const pattern = compilePattern(input.attr("pattern"));
  if (pattern && !values.every((value) => value === "" || pattern.test(value))) {
    flaws.patternMismatch = `Please match the requested format. ${input.attr("title") ?? input.attr("pattern")}`;
  }
  return flaws;
}

/**
 * A pattern that does not compile by itself is ignored. One that never ends meets the watchdog, as a script would.
 * https://html.spec.whatwg.org/multipage/input.html#compiled-pattern-regular-expression
 */
function compilePattern(pattern: string | null): RegExp | null {
  try {
    return pattern === null ? null : new RegExp(`^(?:${new RegExp(pattern, "v").source})$`, "v");
  } catch {
    return null;
  }
}
