// `Date.parse`. Beyond ISO 8601 the language leaves it open, and pages rely on what V8 accepts, so the host's V8 reads the text.
import { DAY_MS } from "../../base/units.ts";

const ISO_DATE = /^(?:[+-]\d{2})?\d{4}(?:-\d\d){0,2}$/;
const ISO_LOCAL_TIME = /^[+-]?[\d-]+T[\d:.]+$/i;
const ZONE = /(?<![a-z])(?:z|utc?|gmt|[ecmp][sd]t)(?![a-z])|:[\d.]+\s*(?:[ap]m\s*)?[+-]\d/i;

/** `utcOffsetAt` gives the page's time zone, in seconds. It need not be the machine's, which V8 would use. */
export function parseDate(text: string, utcOffsetAt: (time: number) => number): number {
  const time = Date.parse(text);
  if (Number.isNaN(time) || ISO_DATE.test(text)) return time;
  const bare = text.replace(/\([^)]*\)?/g, " ");
  if (ZONE.test(bare)) return time;
  const onTheClock = Date.parse(ISO_LOCAL_TIME.test(bare) ? `${bare}Z` : `${bare} UTC`);
  return Number.isNaN(onTheClock) ? time : fromLocalTime(onTheClock, utcOffsetAt);
}

// https://tc39.es/ecma262/#sec-utc-t
function fromLocalTime(onTheClock: number, utcOffsetAt: (time: number) => number): number {
  const offsets = [utcOffsetAt(onTheClock - DAY_MS), utcOffsetAt(onTheClock + DAY_MS)];
  // A time that comes twice is the first, and one that is skipped has the offset from before.
  return onTheClock - 1000 * (offsets.find((offset) => utcOffsetAt(onTheClock - 1000 * offset) === offset) ?? offsets[0]);
}
