import { LRUCache } from "lru-cache";
import { DAY_MS } from "../../base/units.ts";

/** A `Date` holds no more, either way. */
const LAST_TIME = 8.64e15;

const formats = new Map<string, Intl.DateTimeFormat>();
const namers = new Map<string, Intl.DateTimeFormat>();
/** A calendar asks thousands of times. */
const offsetsAtMidnight = new LRUCache<string, number>({ max: 2000 });

/** The seconds by which a zone is ahead of UTC at a time. Without a zone, it is the machine's own. */
export function utcOffsetAt(time: number, timeZone: string | undefined): number {
  if (timeZone === undefined) return -60 * new Date(time).getTimezoneOffset();
  const day = Math.floor(time / DAY_MS);
  const offset = offsetOnDay(day, timeZone);
  return offset === offsetOnDay(day + 1, timeZone) ? offset : lookUpOffset(time, timeZone);
}

/** As `Date`'s `toString` gives it. */
export function zoneNameAt(time: number, timeZone: string | undefined): string {
  if (timeZone === undefined) return /\((.*)\)/.exec(new Date(time).toString())?.[1] ?? "";
  if (!namers.has(timeZone)) namers.set(timeZone, new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "long" }));
  return namers
    .get(timeZone)!
    .formatToParts(time)
    .findLast(({ type }) => type === "timeZoneName")!.value;
}

function offsetOnDay(day: number, timeZone: string): number {
  const key = `${timeZone} ${day}`;
  if (!offsetsAtMidnight.has(key)) offsetsAtMidnight.set(key, lookUpOffset(day * DAY_MS, timeZone));
  return offsetsAtMidnight.get(key)!;
}

function lookUpOffset(time: number, timeZone: string): number {
  if (!formats.has(timeZone)) formats.set(timeZone, new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longOffset" }));
  const text = formats.get(timeZone)!.format(Math.max(-LAST_TIME, Math.min(time, LAST_TIME)));
  const [, sign, hours = 0, minutes = 0, seconds = 0] = /GMT([+\u2212-])(\d+):(\d+)(?::(\d+))?/.exec(text) ?? [];
  return (sign === "+" ? 1 : -1) * (Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds));
}
