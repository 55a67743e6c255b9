// https://drafts.csswg.org/mediaqueries/, for a desktop's screen.
import { VIEWPORT } from "../../../base/screen.ts";
import { LRUCache } from "lru-cache";
import { detached } from "../../../base/strings.ts";
import { parseComponents } from "../syntax/components.ts";
import { evaluate } from "../values/math.ts";
import { DEFAULT_CONTEXT } from "../values/units.ts";
import { splitOnCommas, stripComments } from "../syntax/scan.ts";
import { evaluateCondition } from "./logic.ts";

const FEATURES = new Map<string, string | number>(
  Object.entries({
    ...VIEWPORT,
    "aspect-ratio": VIEWPORT.width / VIEWPORT.height,
    resolution: 1,
    "pixel-ratio": 1,
    color: 8,
    monochrome: 0,
    grid: 0,
    orientation: "landscape",
    hover: "hover",
    pointer: "fine",
    update: "fast",
    scripting: "enabled",
    "color-gamut": "srgb",
    "display-mode": "browser",
    "dynamic-range": "standard",
    "forced-colors": "none",
    "prefers-color-scheme": "light",
    "prefers-contrast": "no-preference",
    "prefers-reduced-motion": "no-preference",
    "prefers-reduced-transparency": "no-preference",
    "inline-size": VIEWPORT.width,
  }),
);

const answers = new LRUCache<string, boolean>({ max: 500, maxSize: 100_000, sizeCalculation: (_, text) => text.length + 1 });

export function matchesMedia(queries: string): boolean {
  let answer = answers.get(queries);
  if (answer === undefined) {
    const text = stripComments(queries).trim().toLowerCase();
    answer = text === "" || splitOnCommas(text).some((query) => evaluateCondition(query, holds));
    answers.set(detached(queries), answer);
  }
  return answer;
}

function featureNamed(name: string): string | number | undefined {
  return FEATURES.get(name.replace(/^(-webkit-)?(device-|any-)?/, ""));
}

function holds(term: string): boolean {
  if (term === "screen" || term === "all") return true;
  const [, prefix = "", bound, name, wanted] = term.match(/^(-webkit-)?(min-|max-)?([\w-]+)\s*:\s*([^]+)$/) ?? [];
  if (!name) return /[<>=]/.test(term) ? rangeHolds(term) : ![undefined, 0, "none", "no-preference"].includes(featureNamed(term));
  const actual = featureNamed(prefix + name);
  if (typeof actual !== "number") return actual === wanted;
  return compare(actual, bound === "min-" ? ">=" : bound === "max-" ? "<=" : "=", numberOf(wanted));
}

// https://drafts.csswg.org/mediaqueries/#mq-range-context
function rangeHolds(term: string): boolean {
  const pieces = term.split(/([<>]=?|=)/).map((piece) => piece.trim());
  const valueAt = (at: number): number => Number(featureNamed(pieces[at]) ?? numberOf(pieces[at]));
  return pieces.every((piece, at) => at % 2 === 0 || compare(valueAt(at - 1), piece, valueAt(at + 1)));
}

/** A length in pixels, a resolution in dots for each pixel, or a ratio. */
function numberOf(text: string): number {
  const [sum] = parseComponents(`calc(${text})`) ?? [];
  return (sum && evaluate(sum, DEFAULT_CONTEXT)?.value) ?? NaN;
}

function compare(left: number, operator: string, right: number): boolean {
  return (operator.includes("=") && left === right) || (operator[0] === "<" && left < right) || (operator[0] === ">" && left > right);
}
