// An `svg` element is sized as an image is. https://svgwg.org/svg2-draft/coords.html#SizingSVGInCSS
// Departure: each shape within is given the whole of that box.
import { parseLength } from "../../css/values/length.ts";
import type { Element } from "../../dom/element.ts";
import { SVG_NS } from "../../dom/namespaces.ts";
import { Placement, type FormattingContext } from "../context.ts";
import { DEFAULT_OBJECT_SIZE, type NaturalSize } from "../replaced/natural-size.ts";
import { REPLACED } from "../replaced/replaced.ts";
import { ratioOf } from "../style/aspect-ratio.ts";
import { pixelsOf } from "../style/box-style.ts";
import type { Box, BoxKind } from "../tree/box.ts";

export const SVG: FormattingContext = {
  intrinsicWidths: (box, height) => REPLACED.intrinsicWidths(box, height),
  layOut(box, space) {
    const placements: Placement[] = [];
    const add = (part: Box): void => {
      placements.push(new Placement(part, 0, 0, space.width, space.height ?? box.natural!.height));
      if (!part.isContainer) part.children.forEach(add);
    };
    box.children.forEach(add);
    return { height: box.natural!.height, placements, firstBaseline: null, lastBaseline: null };
  },
};

const isOutermost = ({ localName, parentElement }: Element): boolean => localName === "svg" && parentElement?.namespaceURI !== SVG_NS;

export const svgKindOf = ({ natural }: Box): BoxKind => (natural ? "svg" : "svg-part");

export function naturalSizeOfSvg(element: Element): NaturalSize | null {
  if (!isOutermost(element)) return null;
  const [width, height] = ["width", "height"].map((name) => pixelsOf(parseLength(element.attr(name)?.replace(/\d$/, "$&px") ?? ""), null));
  const [, , viewWidth, viewHeight] = (element.attr("viewBox") ?? "")
    .trim()
    .split(/[\s,]+/)
    .map(Number);
  const ratio = ratioOf(width ?? 0, height ?? 0) ?? ratioOf(viewWidth, viewHeight);
  const fillsWidth = width === null && height === null && ratio !== null;
  const byRatio = ratio && height ? height * ratio : null;
  return { width: width ?? byRatio ?? DEFAULT_OBJECT_SIZE.width, height: height ?? DEFAULT_OBJECT_SIZE.height, ratio, fillsWidth };
}
