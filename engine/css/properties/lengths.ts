// https://drafts.csswg.org/css-values/#lengths
import { parseLength, resolveLength } from "../values/length.ts";

export const ROOT_FONT_SIZE = 16;

/** NaN for what is not a length, such as `auto`. */
export function toPixels(value: string, { whole = NaN }: { fontSize?: number; whole?: number } = {}): number {
  const length = parseLength(value);
  return length && (length.percent === null || !Number.isNaN(whole)) ? resolveLength(length, whole) : Number(value || NaN);
}
