// https://drafts.csswg.org/css-align/
import { pixelsOf, type BoxStyle } from "./style/box-style.ts";

export interface Alignment {
  /** Without `safe`, `unsafe`, `first` or `legacy`. */
  readonly keyword: string;
  readonly isSafe: boolean;
}

const NORMAL: Alignment = { keyword: "normal", isSafe: false };

export function parseAlignment(value: string): Alignment {
  if (value === "normal" || value === "auto" || value.startsWith("legacy")) return NORMAL;
  return { keyword: value.replace(/^(safe|unsafe|first) /, ""), isSafe: value.startsWith("safe") };
}

/** `align-self` or `justify-self`, where `auto` takes the container's `align-items` or `justify-items`. */
export function selfAlignmentOf(axis: "align" | "justify", item: BoxStyle, container: BoxStyle): Alignment {
  const own = item.get(axis === "align" ? "align-self" : "justify-self");
  return parseAlignment(own === "auto" ? container.get(axis === "align" ? "align-items" : "justify-items") : own);
}

/** How an axis runs on the screen. Each flag says that its `start` is at the right or the bottom. */
export interface AxisDirection {
  readonly isHorizontal: boolean;
  /** Of the container's writing mode. */
  readonly isReversed: boolean;
  /** For `flex-start`. */
  readonly isFlexReversed: boolean;
}

export function axisDirection(isHorizontal: boolean, container: BoxStyle, isFlexReverse = false): AxisDirection {
  const isReversed = isHorizontal && container.isRtl;
  return { isHorizontal, isReversed, isFlexReversed: isReversed !== isFlexReverse };
}

/** The share of the free space that goes to the left of the subject, or above it. */
export function shareBefore({ keyword, isSafe }: Alignment, axis: AxisDirection, free: number, subject?: BoxStyle): number {
  const start = Number(axis.isReversed);
  if (isSafe && free < 0) return start;
  switch (keyword) {
    case "center":
    case "anchor-center":
      return 0.5;
    case "space-around":
    case "space-evenly":
      return free < 0 ? start : 0.5;
    case "start":
    case "baseline":
      return start;
    case "end":
    case "last baseline":
      return 1 - start;
    case "self-start":
    case "self-end":
      return Number((axis.isHorizontal && subject?.isRtl === true) === (keyword === "self-start"));
    case "left":
    case "right":
      return axis.isHorizontal ? Number(keyword === "right") : start;
    default:
      return Number(axis.isFlexReversed !== (keyword === "flex-end"));
  }
}

/** https://drafts.csswg.org/css-align/#distribution-values. `before` is at the left or the top. */
export function distribute(alignment: Alignment, axis: AxisDirection, free: number, count: number): { before: number; between: number } {
  const { keyword } = alignment;
  if (free > 0 && count > 1 && keyword === "space-between") return { before: 0, between: free / (count - 1) };
  if (free > 0 && count > 0 && keyword === "space-around") return { before: free / count / 2, between: free / count };
  if (free > 0 && keyword === "space-evenly") return { before: free / (count + 1), between: free / (count + 1) };
  return { before: free * shareBefore(alignment, axis, free), between: 0 };
}

export function gapOf(style: BoxStyle, property: "row-gap" | "column-gap", basis: number | null): number {
  return Math.max(0, pixelsOf(style.length(property), basis ?? 0) ?? 0);
}
