// Images, frames and form controls: boxes with a size and nothing inside.
import type { FormattingContext, Space } from "../context.ts";
import { clamp } from "../geometry.ts";
import { isPercentage } from "../style/box-style.ts";
import type { Box } from "../tree/box.ts";

export const REPLACED: FormattingContext = {
  intrinsicWidths({ natural, style }) {
    const { width, fillsWidth } = natural!;
    return { min: fillsWidth ? 0 : width, max: fillsWidth && !isPercentage(style.width) ? 0 : width };
  },
  layOut(box, space) {
    const baseline = baselineOf(box, space);
    return { height: box.natural!.height, placements: [], firstBaseline: baseline, lastBaseline: baseline };
  },
};

function baselineOf({ natural, style }: Box, { minHeight, maxHeight }: Space): number | null {
  const height = clamp(natural!.height, minHeight, maxHeight);
  if (natural!.baseline === "text") return Math.floor((height - style.text.lineHeight) / 2) + style.text.baseline;
  return natural!.baseline === "border" ? height : null;
}
