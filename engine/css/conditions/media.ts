// https://drafts.csswg.org/mediaqueries/, for a viewport on a desktop's screen.
import { VIEWPORT } from "../../../base/screen.ts";
import { LRUCache } from "lru-cache";
import { detached } from "../../../base/strings.ts";
import type { Size } from "../../layout/geometry.ts";
import { parseComponents } from "../syntax/components.ts";
import { evaluate } from "../values/math.ts";
import { DEFAULT_CONTEXT } from "../values/units.ts";
import { splitOnCommas, stripComments } from "../syntax/scan.ts";
import { evaluateCondition, type Verdict } from "./logic.ts";

const FEATURES = new Map<string, string | number>(
  Object.entries({
    resolution: 1,
    "pixel-ratio": 1,
    color: 8,
    monochrome: 0,
    grid: 0,
    "transform-3d": 1,
    "horizontal-viewport-segments": 1,
    "vertical-viewport-segments": 1,
    "overflow-block": "scroll",
    "overflow-inline": "scroll",
    posture: "continuous",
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
  }),
);

const SIZE_FEATURES = new Map<string, (size: Size) => string | number>([
  ["width", ({ width }) => width],
  ["inline-size", ({ width }) => width],
  ["height", ({ height }) => height],
  ["aspect-ratio", ({ width, height }) => width / height],
  ["orientation", ({ width, height }) => (width > height ? "landscape" : "portrait")],
]);

const answers = new LRUCache<string, boolean>({ max: 500, maxSize: 100_000, sizeCalculation: (_, text) => text.length + 1 });

export function matchesMedia(queries: string, viewport: Size = VIEWPORT): boolean {
  const key = viewport === VIEWPORT ? queries : `\0${viewport.width} ${viewport.height} ${queries}`;
  let answer = answers.get(key);
  if (answer === undefined) {
    const text = stripComments(queries).trim().toLowerCase();
    answer = text === "" || splitOnCommas(text).some((query) => evaluateCondition(query, (term) => holds(term, viewport)));
    answers.set(detached(key), answer);
  }
  return answer;
}

/** https://drafts.csswg.org/cssom/#serialize-a-media-query-list */
export function serializeMedia(queries: string): string {
  const text = stripComments(queries).trim().toLowerCase();
  const serialize = (query: string): string =>
    /^[a-z(][^]*(?<![:,])$/.test(query)
      ? query
          .replace(/\s+/g, " ")
          .replace(/^all and |(?<=\() | (?=[:)])/g, "")
          .replace(/: ?/g, ": ")
      : "not all";
  return text && splitOnCommas(text).map(serialize).join(", ");
}

function featureNamed(name: string, viewport: Size): string | number | undefined {
  const plain = name.replace(/^(-webkit-)?(device-|any-)?/, "");
  return SIZE_FEATURES.get(plain)?.(name.startsWith("device-") ? VIEWPORT : viewport) ?? FEATURES.get(plain);
}

function holds(term: string, viewport: Size): Verdict {
  if (term === "screen" || term === "all") return true;
  const [, prefix = "", bound, name, wanted] = term.match(/^(-webkit-)?(min-|max-)?([\w-]+)\s*:\s*([^]+)$/) ?? [];
  if (!name && /[<>=]/.test(term)) return rangeHolds(term, (piece) => featureNamed(piece, viewport) ?? piece);
  const actual = featureNamed(name ? prefix + name : term, viewport);
  // A word by itself may be another type of medium.
  if (actual === undefined) return /^[a-z]+$/.test(term) ? false : undefined;
  if (!name) return actual !== 0 && actual !== "none" && actual !== "no-preference";
  if (typeof actual !== "number") return actual === wanted;
  const lacksUnit = /width|height|size/.test(name) && Boolean(Number(wanted));
  const limit = numberOf(wanted);
  if (lacksUnit || Number.isNaN(limit)) return undefined;
  return compare(actual, bound === "min-" ? ">=" : bound === "max-" ? "<=" : "=", limit);
}

// https://drafts.csswg.org/mediaqueries/#mq-range-context
export function rangeHolds(term: string, valueOf: (operand: string) => string | number): boolean {
  const pieces = term.split(/([<>]=?|=)/).map((piece) => piece.trim());
  const valueAt = (at: number): number => {
    const value = valueOf(pieces[at]);
    return typeof value === "number" ? value : numberOf(value);
  };
  return pieces.length > 1 && pieces.every((piece, at) => at % 2 === 0 || compare(valueAt(at - 1), piece, valueAt(at + 1)));
}

/** A length in pixels, a resolution in dots for each pixel, or a ratio. */
function numberOf(text: string): number {
  const [sum] = parseComponents(`calc(${text})`) ?? [];
  const quantity = sum && evaluate(sum, DEFAULT_CONTEXT);
  return quantity?.percent ?? quantity?.value ?? NaN;
}

function compare(left: number, operator: string, right: number): boolean {
  return (operator.includes("=") && left === right) || (operator[0] === "<" && left < right) || (operator[0] === ">" && left > right);
}
