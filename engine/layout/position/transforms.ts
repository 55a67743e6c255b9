// https://drafts.csswg.org/css-transforms-2/#ctm
// Departure: a transform in three dimensions is flattened, with no perspective.
import { affinePart, parseTransform } from "../../css/geometry/matrix.ts";
import { splitComponents } from "../../css/syntax/scan.ts";
import { parseLength } from "../../css/values/length.ts";
import { IDENTITY, multiplied, translated, type Affine, type Size } from "../geometry.ts";
import { pixelsOf, type BoxStyle } from "../style/box-style.ts";
import type { Box } from "../tree/box.ts";

const ORIGIN_KEYWORDS = new Map(Object.entries({ left: "0%", top: "0%", center: "50%", right: "100%", bottom: "100%" }));

/** Within its own border box, which has this size. */
export function transformOf({ style }: Box, size: Size): Affine {
  const functions = [individual(style, "translate"), individual(style, "rotate"), individual(style, "scale"), style.get("transform")];
  const matrix = parseTransform(functions.filter((text) => text !== "none").join(" "), size);
  if (!matrix) return IDENTITY;
  const [x, y] = transformOriginOf(style, size);
  const [a, b, c, d, e, f] = affinePart(matrix);
  return translated(multiplied(translated(IDENTITY, x, y), [a, b, c, d, e, f]), -x, -y);
}

/** The property as a function of the same name. */
function individual(style: BoxStyle, name: string): string {
  if (!style.has(name)) return "none";
  const values = splitComponents(style.get(name));
  if (name !== "rotate" || values.length === 1) return `${name}(${values.join(",")})`;
  return values.length === 2 ? `rotate${values[0]}(${values[1]})` : `rotate3d(${values.join(",")})`;
}

export function transformOriginOf(style: BoxStyle, { width, height }: Size): [x: number, y: number] {
  const [first = "center", second = "center"] = splitComponents(style.get("transform-origin"));
  const [x, y] = /top|bottom/.test(first) || /left|right/.test(second) ? [second, first] : [first, second];
  const along = (value: string, size: number): number => pixelsOf(parseLength(ORIGIN_KEYWORDS.get(value) ?? value), size) ?? 0;
  return [along(x, width), along(y, height)];
}
