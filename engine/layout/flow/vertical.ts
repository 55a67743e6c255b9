// Text that runs down the page, such as a table's rotated heading. https://drafts.csswg.org/css-writing-modes/#orthogonal-flows
// Departure: only a block that holds nothing but text is turned. Any other box is laid out as if its writing mode were horizontal.
import { VIEWPORT } from "../../../base/screen.ts";
import { Placement, type Content, type FormattingContext } from "../context.ts";
import { clamp } from "../geometry.ts";
import type { Box } from "../tree/box.ts";
import { BLOCK } from "./block.ts";
import { NO_FLOATS } from "./floats.ts";
import { piecesOf } from "./pieces.ts";

export function isVerticalText(box: Box): boolean {
  if (box.kind !== "block" || !box.style.isVertical) return false;
  const isText = ({ type }: { type: string }): boolean => type === "text" || type === "open" || type === "close" || type === "break";
  const pieces = piecesOf(box);
  return pieces.length === 1 && !pieces[0].block && pieces[0].items.every(isText);
}

export const VERTICAL_TEXT: FormattingContext = {
  intrinsicWidths(box, height) {
    const width = linesOf(box, height ?? fittedLengthOf(box)).height;
    return { min: width, max: width };
  },
  layOut(box, space) {
    const length = space.height ?? clamp(fittedLengthOf(box), space.minHeight, space.maxHeight);
    const startsAtRight = box.style.get("writing-mode").endsWith("rl");
    const placements = linesOf(box, length).placements.map(({ box: child, x, y, width, height, start, end }) =>
      Object.assign(new Placement(child, startsAtRight ? space.width - y - height : y, x, height, width), { start, end }),
    );
    return { height: length, placements, firstBaseline: null, lastBaseline: null };
  },
};

function fittedLengthOf(box: Box): number {
  const { min, max } = BLOCK.intrinsicWidths(box, null);
  return clamp(VIEWPORT.height, min, max);
}

function linesOf(box: Box, length: number): Content {
  const closed = { isOpenAbove: false, isOpenBelow: false, floats: NO_FLOATS };
  return BLOCK.layOut(box, { width: length, height: null, minHeight: 0, maxHeight: Infinity, percentHeight: null, ...closed });
}
