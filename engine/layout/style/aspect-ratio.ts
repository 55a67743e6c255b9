// https://drafts.csswg.org/css-sizing-4/#aspect-ratio
import type { Box } from "../tree/box.ts";

export interface Ratio {
  /** Width over height. */
  readonly value: number;
  readonly isOfBorderBox: boolean;
}

/** Null for a degenerate ratio. */
export function ratioOf(width: number, height: number): number | null {
  const ratio = width / height;
  return ratio > 0 && ratio < Infinity ? ratio : null;
}

export function preferredRatioOf({ style, natural }: Box): Ratio | null {
  const text = style.get("aspect-ratio");
  const own = natural?.ratio ?? null;
  if (text === "auto") return own === null ? null : { value: own, isOfBorderBox: false };
  const [width, height = "1"] = text.replace("auto", "").split("/");
  const given = ratioOf(parseFloat(width), parseFloat(height));
  const defers = given === null || text.includes("auto");
  const value = defers ? (own ?? given) : given;
  return value === null ? null : { value, isOfBorderBox: !defers && style.isBorderBox };
}
