// https://drafts.csswg.org/css-contain-2/#containment-types
import { bounded } from "../../../base/geometry/points.ts";
import type { Box } from "../tree/box.ts";
import type { BoxStyle } from "./box-style.ts";

export const [CONTAINS_WIDTH, CONTAINS_HEIGHT, CONTAINS_LAYOUT, CONTAINS_PAINT] = [1, 2, 4, 8];
const [SIZE, CONTENT] = [CONTAINS_WIDTH | CONTAINS_HEIGHT, CONTAINS_LAYOUT | CONTAINS_PAINT];

const BY_KEYWORD: Readonly<Record<string, number>> = {
  "inline-size": CONTAINS_WIDTH,
  size: SIZE,
  layout: CONTAINS_LAYOUT,
  paint: CONTAINS_PAINT,
  content: CONTENT,
  strict: SIZE | CONTENT,
};

function kindsIn(keywords: string): number {
  if (keywords === "none" || keywords === "normal") return 0;
  return keywords.split(" ").reduce((kinds, keyword) => kinds | BY_KEYWORD[keyword], 0);
}

/** Departure: `content-visibility: auto` skips nothing, since a reader wants all of the page. */
export function containmentOf(style: BoxStyle): number {
  const visibility = style.get("content-visibility");
  const implied = visibility === "hidden" ? SIZE | CONTENT : visibility === "auto" ? CONTENT : 0;
  return implied | kindsIn(style.get("contain")) | kindsIn(style.get("container-type"));
}

/** The size that stands in for that of the content, if the box has size containment. */
export function containedSizeOf({ containment, style, kind }: Box, side: "width" | "height"): number | null {
  if (!(containment & (side === "width" ? CONTAINS_WIDTH : CONTAINS_HEIGHT)) || kind === "table") return null;
  return bounded(parseFloat(style.get(`contain-intrinsic-${side}`).replace("auto", "")));
}
