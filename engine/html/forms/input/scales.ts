// How each numeric type of input turns its text into a number and back.
import { DAY_MS } from "../../../../base/units.ts";
import { parseNumber } from "../../../../base/typing.ts";
import * as dates from "./dates.ts";

export interface Scale {
  /** Null unless the text is a valid value. */
  parse(text: string): number | null;
  format(value: number): string;
  defaultStep: number;
  /** The size of a step of 1. */
  stepUnit: number;
  defaultBase?: number;
  /** Whether a minimum may lie after the maximum, as 22:00 does after 06:00. */
  isPeriodic?: boolean;
  /** For `valueAsDate`. */
  date?: { toTime(value: number): number; fromTime(time: number): number };
}

const SAME_AS_DATE = { toTime: Number, fromTime: Number };

export const NUMBERS: Scale = { parse: parseNumber, format: String, defaultStep: 1, stepUnit: 1 };
export const DATES: Scale = {
  parse: dates.parseDate,
  format: dates.formatDate,
  defaultStep: 1,
  stepUnit: DAY_MS,
  date: SAME_AS_DATE,
};
export const MONTHS: Scale = {
  parse: dates.parseMonth,
  format: dates.formatMonth,
  defaultStep: 1,
  stepUnit: 1,
  date: { toTime: dates.timeOfMonth, fromTime: dates.monthOfTime },
};
export const WEEKS: Scale = {
  parse: dates.parseWeek,
  format: dates.formatWeek,
  defaultStep: 1,
  stepUnit: dates.WEEK_MS,
  defaultBase: -3 * DAY_MS,
  date: SAME_AS_DATE,
};
export const TIMES: Scale = {
  parse: dates.parseTime,
  format: dates.formatTime,
  defaultStep: 60,
  stepUnit: 1000,
  isPeriodic: true,
  date: SAME_AS_DATE,
};
export const LOCAL_DATE_TIMES: Scale = {
  parse: dates.parseLocalDateTime,
  format: dates.formatLocalDateTime,
  defaultStep: 60,
  stepUnit: 1000,
};
