// https://html.spec.whatwg.org/multipage/input.html#states-of-the-type-attribute
import { domainToASCII } from "node:url";
import type { Element } from "../../../dom/element.ts";
import { parseColor } from "../../../../base/color.ts";
import { asciiLowercase, stripWhitespace } from "../../../../base/strings.ts";
import { numberAsTyped } from "../../../../base/typing.ts";
import { DATES, LOCAL_DATE_TIMES, MONTHS, NUMBERS, TIMES, WEEKS, type Scale } from "./scales.ts";
import { Steps } from "./steps.ts";

export interface InputType {
  name: string;
  // https://html.spec.whatwg.org/multipage/input.html#dom-input-value
  mode: "value" | "default" | "default/on" | "filename";
  sanitize?(value: string, input: Element): string;
  /** The value for what a person has typed, where that is not the same. */
  fromTyped?(text: string): string;
  /** Whether a person types the value, so that `readonly` applies. */
  isTyped?: boolean;
  /** Whether the value is free text, so that `pattern` and the limits on length apply. */
  isText?: boolean;
  isButton?: boolean;
  scale?: Scale;
}

const withoutNewlines = (value: string): string => value.replace(/[\r\n]/g, "");
const trimmed = (value: string): string => stripWhitespace(withoutNewlines(value));

function sanitizeEmail(value: string, input: Element): string {
  return (input.hasAttr("multiple") ? value.split(",") : [value]).map((address) => withAsciiDomain(trimmed(address))).join(",");
}

/** As in Chromium. The standard's test for an address knows only ASCII. */
function withAsciiDomain(address: string): string {
  const at = address.indexOf("@") + 1;
  const domain = at > 0 && /\P{ASCII}/u.test(address.slice(at)) && domainToASCII(address.slice(at));
  return domain ? address.slice(0, at) + domain : address;
}

function sanitizeLocalDateTime(value: string): string {
  const time = LOCAL_DATE_TIMES.parse(value);
  return time === null ? "" : LOCAL_DATE_TIMES.format(time);
}

function sanitizeRange(value: string, input: Element): string {
  const steps = new Steps(input, NUMBERS, true);
  return String(steps.nearestTo(NUMBERS.parse(value) ?? steps.min + (steps.max - steps.min) / 2));
}

function sanitizeColor(value: string): string {
  const [red, green, blue] = parseColor(value) ?? [0, 0, 0];
  return `#${Buffer.from([red, green, blue].map(Math.round)).toString("hex")}`;
}

const text = (name: string, sanitize: InputType["sanitize"] = withoutNewlines): InputType => ({
  name,
  mode: "value",
  isTyped: true,
  isText: true,
  sanitize,
});
const button = (name: string): InputType => ({ name, mode: "default", isButton: true });

function numeric(name: string, scale: Scale, sanitize = (value: string) => (scale.parse(value) === null ? "" : value)): InputType {
  return { name, mode: "value", isTyped: true, scale, sanitize };
}

export const TEXT_INPUT = text("text");

const TYPES: InputType[] = [
  TEXT_INPUT,
  text("search"),
  text("tel"),
  text("password"),
  text("url", trimmed),
  text("email", sanitizeEmail),
  { ...numeric("number", NUMBERS), fromTyped: numberAsTyped },
  numeric("date", DATES),
  numeric("month", MONTHS),
  numeric("week", WEEKS),
  numeric("time", TIMES),
  numeric("datetime-local", LOCAL_DATE_TIMES, sanitizeLocalDateTime),
  { name: "range", mode: "value", scale: NUMBERS, sanitize: sanitizeRange },
  { name: "color", mode: "value", sanitize: sanitizeColor },
  { name: "hidden", mode: "default" },
  { name: "checkbox", mode: "default/on" },
  { name: "radio", mode: "default/on" },
  { name: "file", mode: "filename" },
  ...["submit", "image", "reset", "button"].map(button),
];

const TYPES_BY_NAME = new Map(TYPES.map((type) => [type.name, type]));

export function inputTypeNamed(name: string | null): InputType {
  return TYPES_BY_NAME.get(asciiLowercase(name ?? "")) ?? TEXT_INPUT;
}
