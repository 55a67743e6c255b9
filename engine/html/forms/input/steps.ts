// https://html.spec.whatwg.org/multipage/input.html#the-step-attribute
import type { Element } from "../../../dom/element.ts";
import { asciiLowercase } from "../../../../base/strings.ts";
import type { Flaws } from "../validation.ts";
import { NUMBERS, TIMES, LOCAL_DATE_TIMES, type Scale } from "./scales.ts";

/** The values that an input's `min`, `max` and `step` allow. */
export class Steps {
  readonly min: number;
  readonly max: number;
  /** Null for "any". */
  readonly step: number | null;
  private readonly base: number;
  private readonly scale: Scale;

  constructor(input: Element, scale: Scale, isSlider: boolean) {
    const read = (name: string): number | null => scale.parse(input.attr(name) ?? "");
    this.scale = scale;
    this.min = read("min") ?? (isSlider ? 0 : -Infinity);
    this.max = isSlider ? Math.max(read("max") ?? 100, this.min) : (read("max") ?? Infinity);
    this.base = read("min") ?? read("value") ?? scale.defaultBase ?? 0;
    this.step = allowedStep(input.attr("step") ?? "", scale);
  }

  get hasLimits(): boolean {
    return Number.isFinite(this.min) || Number.isFinite(this.max);
  }

  flawsOf(value: number): Flaws {
    const { min, max, scale } = this;
    const isInReversedRange = scale.isPeriodic && min > max && (value >= min || value <= max);
    const flaws: Flaws = {};
    if (value < min && !isInReversedRange) flaws.rangeUnderflow = `The value must be at least ${scale.format(min)}.`;
    if (value > max && !isInReversedRange) flaws.rangeOverflow = `The value must be at most ${scale.format(max)}.`;
    const [below, above] = [this.align(value, "down"), this.align(value, "up")];
    if (below !== above) flaws.stepMismatch = `The nearest valid values are ${scale.format(below)} and ${scale.format(above)}.`;
    return flaws;
  }

  /** Where a slider comes to rest. */
  nearestTo(value: number): number {
    const within = Math.min(Math.max(value, this.min), this.max);
    const [below, above] = [this.align(within, "down"), this.align(within, "up")];
    const byNearness = above - within <= within - below ? [above, below] : [below, above];
    return byNearness.find((each) => each >= this.min && each <= this.max) ?? within;
  }

  /**
   * Null if the value cannot move that way.
   * https://html.spec.whatwg.org/multipage/input.html#dom-input-stepup
   */
  advance(from: number | null, count: number, direction: "up" | "down"): number | null {
    const [lowest, highest] = [this.align(this.min, "up"), this.align(this.max, "down")];
    if (lowest > highest) return null;
    const start = from ?? 0;
    const aligned = this.align(start, direction);
    const moved = aligned === start ? this.align(start, direction, direction === "up" ? count : -count) : aligned;
    const value = Math.min(Math.max(moved, lowest), highest);
    return from !== null && (direction === "up" ? value < from : value > from) ? null : value;
  }

  /** The nearest step in one direction, and then `further` steps up. It counts in decimal, where 0.3 is three times 0.1. */
  private align(value: number, direction: "up" | "down", further = 0): number {
    if (this.step === null || !Number.isFinite(value)) return value;
    const decimals = [value, this.base, this.step].map(decimalOf);
    const exponent = Math.min(...decimals.map((each) => each.exponent));
    const [at, base, step] = decimals.map((each) => each.digits * 10n ** BigInt(each.exponent - exponent));
    const excess = (((at - base) % step) + step) % step;
    const aligned = at - excess + (direction === "up" && excess ? step : 0n);
    return Number(`${aligned + BigInt(further) * step}e${exponent}`);
  }
}

function allowedStep(attribute: string, scale: Scale): number | null {
  if (asciiLowercase(attribute) === "any") return null;
  const step = Math.max(NUMBERS.parse(attribute) ?? 0, 0) || scale.defaultStep;
  if (scale === NUMBERS) return step;
  // Times step by whole milliseconds, and dates by whole days, weeks or months.
  const whole =
    scale === TIMES || scale === LOCAL_DATE_TIMES ? Math.round(step * scale.stepUnit) || 1 : (Math.round(step) || 1) * scale.stepUnit;
  return Math.min(whole, Number.MAX_VALUE);
}

function decimalOf(value: number): { digits: bigint; exponent: number } {
  const [mantissa, exponent] = value.toExponential().split("e");
  const [whole, fraction = ""] = mantissa.split(".");
  return { digits: BigInt(whole + fraction), exponent: Number(exponent) - fraction.length };
}
