// Filters and blend modes change the colours of a box, and not those behind it. Many leave a plain colour as it is.
import type { Rgba } from "../../base/color.ts";
import type { Styled } from "../page/page-node.ts";

const KEEPS_ALL =
  /(?:blur|opacity)\([^()]*\)|(?:brightness|contrast|saturate)\((?:1|100%)\)|(?:invert|sepia|grayscale|hue-rotate)\(0(?:%|deg)?\)/g;
const KEEPS_GREYS = /(?:grayscale|saturate|hue-rotate)\([^()]*\)/g;

/** Whether what the box draws in the colour that is `behind` it may come out in another. */
export function mayRecolor(node: Styled, behind: Rgba): boolean {
  const [filter, mode] = [node.style("filter"), node.style("mix-blend-mode")];
  if (filter === "none" && mode === "normal") return false;
  const isGrey = behind[0] === behind[1] && behind[1] === behind[2];
  // https://drafts.fxtf.org/compositing/#blending
  const blendsToItself = isGrey && behind[0] % 255 === 0 && mode !== "difference" && mode !== "exclusion";
  if (mode !== "normal" && !blendsToItself) return true;
  const others = filter === "none" ? "" : filter.replace(KEEPS_ALL, "");
  return (isGrey ? others.replace(KEEPS_GREYS, "") : others).trim() !== "";
}
