// https://drafts.csswg.org/css-conditional-5/#style-container. As in Chromium, only custom properties can be asked about.
import { evaluateCondition } from "./logic.ts";
import { rangeHolds } from "./media.ts";

/** Null for one that has no value. */
export type Variables = (name: string) => string | null;

const NAME = /^--[^\s:<>=]*$/;

const tidied = (value: string): string => value.trim().replace(/\s+/g, " ");

/** `query` is what stands between the brackets of `style()`. `resolve` substitutes in a value. */
export function styleQueryHolds(query: string, variable: Variables, resolve: (value: string) => string | null): boolean {
  return evaluateCondition(`(${query})`, (feature) => {
    if (NAME.test(feature)) return variable(feature) !== null;
    const colon = feature.indexOf(":");
    if (colon < 0) return rangeHolds(feature, (piece) => (NAME.test(piece) ? variable(piece) : resolve(piece)) ?? "");
    const [name, wanted] = [feature.slice(0, colon).trim(), tidied(feature.slice(colon + 1))];
    const actual = NAME.test(name) ? variable(name) : undefined;
    return actual === null ? wanted === "initial" : actual !== undefined && tidied(actual) === resolve(wanted);
  });
}
