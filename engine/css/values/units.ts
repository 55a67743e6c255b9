// https://drafts.csswg.org/css-values/#lengths, and the other quantities.
import { VIEWPORT } from "../../../base/screen.ts";

export type Dimension = "number" | "length" | "angle" | "time" | "frequency" | "resolution" | "flex";

/** What relative lengths are relative to, in pixels. */
export interface UnitContext {
  readonly fontSize: number;
  readonly rootFontSize: number;
  readonly viewport: { readonly width: number; readonly height: number };
}

type Basis = (context: UnitContext) => number;

export const DEFAULT_FONT_SIZE = 16;
export const DEFAULT_CONTEXT: UnitContext = { fontSize: DEFAULT_FONT_SIZE, rootFontSize: DEFAULT_FONT_SIZE, viewport: VIEWPORT };

export const CANONICAL_UNITS: Readonly<Record<Dimension, string>> = {
  number: "",
  length: "px",
  angle: "deg",
  time: "s",
  frequency: "hz",
  resolution: "dppx",
  flex: "fr",
};

interface Unit {
  dimension: Dimension;
  /** In the canonical unit, or in multiples of `relativeTo`. */
  size: number;
  relativeTo?: Basis;
}

const UNITS = new Map<string, Unit>();

function define(dimension: Dimension, sizes: Record<string, number>, prefixes = [""], relativeTo?: Basis): void {
  for (const prefix of prefixes)
    for (const [name, size] of Object.entries(sizes)) UNITS.set(prefix + name, { dimension, size, relativeTo });
}

const VIEWPORT_PREFIXES = ["v", "sv", "lv", "dv", "cq"];
/** Of an average font. */
const FONT_METRICS = { em: 1, ex: 0.5, ch: 0.5, cap: 0.7, ic: 1, lh: 1.15 };

define("length", { px: 1, pt: 4 / 3, pc: 16, in: 96, cm: 96 / 2.54, mm: 9.6 / 2.54, q: 2.4 / 2.54 });
define("length", FONT_METRICS, [""], ({ fontSize }) => fontSize);
define("length", FONT_METRICS, ["r"], ({ rootFontSize }) => rootFontSize);
// Departure: every container counts as the size of the viewport.
define("length", { w: 1, i: 1 }, VIEWPORT_PREFIXES, ({ viewport }) => viewport.width / 100);
define("length", { h: 1, b: 1 }, VIEWPORT_PREFIXES, ({ viewport }) => viewport.height / 100);
define("length", { min: 1 }, VIEWPORT_PREFIXES, ({ viewport }) => Math.min(viewport.width, viewport.height) / 100);
define("length", { max: 1 }, VIEWPORT_PREFIXES, ({ viewport }) => Math.max(viewport.width, viewport.height) / 100);
define("angle", { deg: 1, grad: 0.9, rad: 180 / Math.PI, turn: 360 });
define("time", { s: 1, ms: 0.001 });
define("frequency", { hz: 1, khz: 1000 });
define("resolution", { dppx: 1, x: 1, dpi: 1 / 96, dpcm: 2.54 / 96 });
define("flex", { fr: 1 });

export const dimensionOf = (unit: string): Dimension | undefined => UNITS.get(unit)?.dimension;

/** For a unit that has a dimension. */
export function inCanonicalUnit(value: number, unit: string, context: UnitContext): number {
  const { size, relativeTo } = UNITS.get(unit)!;
  return value * size * (relativeTo?.(context) ?? 1);
}
