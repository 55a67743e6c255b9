// Arguments that several tools take.
import * as z from "zod/mini";
import { LecternError } from "../../base/errors.ts";
import { isHttp } from "../../engine/url/href.ts";
import { ENGINE_CHOICES } from "../../session/driver/engines.ts";
import { VIEWS } from "../../session/requests/views.ts";
import { text } from "../options/validation.ts";

export function described<Schema extends z.ZodMiniType>(schema: Schema, description: string): z.ZodMiniOptional<Schema> {
  return z.optional(schema).check(z.describe(description));
}

/** Digits in a string count too, since that is how a command line gives a workflow its numbers. */
export function wholeNumber(minimum: number) {
  const fromDigits = z.transform((value: unknown) => (typeof value === "string" && /^\d+$/.test(value) ? Number(value) : value));
  return z.pipe(fromDigits, z.int().check(z.minimum(minimum)));
}

export const question = text.check(z.maxLength(2000));
export const session = z.optional(z.string());
export const view = z.optional(z.enum(VIEWS));
export const page = z.optional(wholeNumber(1));
export const control = z.union([z.int(), text], "expected a number from the latest answer, or a label");
export const dialog = z.optional(z.union([z.boolean(), z.string()], "expected true, false, or the text for a prompt"));

export function atMostOneOf(args: Record<string, unknown>): void {
  const given = Object.keys(args).filter((name) => args[name] !== undefined);
  if (given.length > 1) throw new LecternError("bad_argument", `Give only one of ${given.join(" and ")}.`);
}

const HAS_SCHEME = /^[a-z][a-z\d+.-]*:(?!\d+([/?#]|$))/i;
const IS_LOCAL = /^(localhost|127\.[\d.]+|\[::1\])([:/?#]|$)/i;

/** Reads an address as a browser's address bar would: `example.com` means https. */
export function webAddress(typed: string): string {
  const address = typed.trim();
  const complete = HAS_SCHEME.test(address) ? address : `${IS_LOCAL.test(address) ? "http" : "https"}://${address}`;
  const url = /^[./\\~]/.test(address) ? null : URL.parse(complete);
  if (!url) throw new LecternError("bad_argument", "That is not a valid address. Give a whole one, such as https://example.com/page.");
  if (!isHttp(url.href)) {
    throw new LecternError("bad_argument", "Only http and https addresses can be opened. Give one such as https://example.com/page.");
  }
  return url.href;
}

export const engine = z.optional(z.enum(ENGINE_CHOICES));
