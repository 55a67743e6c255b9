// The host's side of a page's memory limit. A thread holds one Page, with all of its windows, so the budget in force is the thread's.
import { LecternError } from "../base/errors.ts";

/** The longest string that the host builds for a page, in UTF-16 code units. */
const MAX_STRING_LENGTH = 64 * 1024 * 1024;

const BYTES_BETWEEN_AUDITS = 4 * 1024 * 1024;

/** Measures what is really in use, and throws if `comingBytes` more would pass the limit. */
export type Audit = (comingBytes: number) => void;

let audit: Audit | null = null;
let unaudited = 0;

export function setAudit(next: Audit | null): void {
  audit = next;
  unaudited = 0;
}

/** Call before allocating on a page's behalf. Nothing is ever refunded: an audit counts only what is still there. */
export function charge(bytes: number): void {
  unaudited += bytes;
  if (unaudited < BYTES_BETWEEN_AUDITS) return;
  unaudited = 0;
  audit?.(bytes);
}

export function outOfMemory(): LecternError {
  return new LecternError(
    "limit",
    "The page or file needs more memory than the limit allows. Try a smaller one, or raise limits.memoryBytes.",
  );
}

/** Strings joined with `+` cost nothing until they are read, so a few nodes could otherwise ask for gigabytes. */
export function checkLength(length: number): void {
  if (length > MAX_STRING_LENGTH) throw new RangeError("Invalid string length");
}
