// https://www.rfc-editor.org/rfc/rfc9110#name-fields
import { LecternError } from "../../../base/errors.ts";
import { invalidHttp } from "../failures.ts";
import { type HeaderList, headerValue, isToken } from "../messages.ts";
import type { WireRequest } from "./exchange.ts";

/** Far more than any real server sends, and few enough that no reader of them can hold the thread. */
export const MAX_HEADERS = 1000;
/** Informational responses before the final one. */
export const MAX_INTERIM_RESPONSES = 32;
/** Headers that weigh more than real ones do are dealt with in a turn of their own. */
export const HEAVY_HEAD_BYTES = 16 * 1024;

const MAX_BLANKS = 64;
const UNSENDABLE = /[\0\r\n\u0100-\uffff]/;

/** Refuses whatever could end a line or a request early. */
export function checkRequest({ method, headers }: WireRequest): void {
  if (
    isToken(method) &&
    method.toUpperCase() !== "CONNECT" &&
    [...headers].every(([name, value]) => isToken(name) && !UNSENDABLE.test(value))
  )
    return;
  throw new LecternError("network", "The request has a method or a header that HTTP does not allow, so it was not sent.");
}

/**
 * A value without the blanks around it. A run of blanks within is cut to 64, since parsers of headers
 * commonly take quadratic time over one, and no header gives its length a meaning.
 */
export function fieldValue(text: string): string {
  const short = text.length > MAX_BLANKS ? text.replace(/\s\s+/g, (blanks) => blanks.slice(0, MAX_BLANKS)) : text;
  let [start, end] = [0, short.length];
  while (isBlank(short[start])) start++;
  while (end > start && isBlank(short[end - 1])) end--;
  return short.slice(start, end);
}

function isBlank(character: string | undefined): boolean {
  return character === " " || character === "\t";
}

/** The members of a list, in lower case. */
export function membersOf(headers: HeaderList, name: string): string[] {
  const value = headerValue(headers, name)?.toLowerCase();
  return value?.split(",").map((member) => member.trim()) ?? [];
}

// https://www.rfc-editor.org/rfc/rfc9112#section-6.3
/** Undefined if there is none, or it is no number. */
export function declaredLength(headers: HeaderList): number | undefined {
  const [first, ...others] = membersOf(headers, "content-length");
  if (others.some((other) => other !== first)) throw differing("Content-Length");
  return /^\d+$/.test(first ?? "") ? Number(first) : undefined;
}

/** Two of these that differ are the mark of a header that someone has slipped in. The second of two alike is dropped. */
export function withSingleFields(headers: HeaderList): HeaderList {
  return ["Location", "Content-Disposition"].reduce((kept, field) => {
    const [first, ...others] = kept.filter(([name]) => name === field.toLowerCase());
    if (others.some(([, value]) => value !== first[1])) throw differing(field);
    return others.length ? kept.filter((header) => header === first || header[0] !== first[0]) : kept;
  }, headers);
}

export function tooManyHeaders(): LecternError {
  return new LecternError("too_large", `The server sent over ${MAX_HEADERS} headers, or over 256 KB of them. Use another address.`);
}

export function tooManyInterimResponses(): LecternError {
  return invalidHttp(`it has over ${MAX_INTERIM_RESPONSES} informational responses`);
}

function differing(field: string): LecternError {
  return invalidHttp(`it has ${field} headers that differ`);
}
