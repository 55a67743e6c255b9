// The properties for which `getComputedStyle` gives what layout made of them. https://drafts.csswg.org/cssom/#resolved-values
import type { Element } from "../../dom/element.ts";
import type { Fragment } from "../../layout/fragment.ts";
import { bottomOf, rightOf, type Edges } from "../../layout/geometry.ts";
import { absoluteMarginOf, absoluteOffsetOf, containingRectOf } from "../../layout/position/absolute.ts";
import { fragmentOf, localBoundsOf, placementsOf } from "../../layout/position/location.ts";
import { relativeOffsetOf } from "../../layout/position/shifts.ts";
import { transformOriginOf } from "../../layout/position/transforms.ts";
import { boxOf } from "../../layout/queries.ts";
import { edgesOf } from "../../layout/style/box-style.ts";
import { isInTopLayer, type Box } from "../../layout/tree/box.ts";
import { fontSizeOf } from "../cascade/computed.ts";
import { styleOf } from "../cascade/element-style.ts";
import { isRendered } from "../rendering.ts";
import { parseTransform, serializeMatrix } from "./matrix.ts";

type Side = keyof Edges;

const inPixels = (value: number): string => `${Number(value.toPrecision(6))}px`;
const isAbsolute = (value: string): boolean => value.endsWith("px");

/** `value` is the computed value of the physical longhand. Layout is asked only where that does not settle it. */
export function usedValueOf(element: Element, property: string, value: string): string {
  const from = (answer: (box: Box) => string | number | undefined): string => {
    const box = boxOf(element);
    const used = box ? answer(box) : undefined;
    return typeof used === "number" ? inPixels(used) : (used ?? value);
  };
  const [, group, side] = property.match(/^(?:(margin|padding)-)?(top|right|bottom|left)$/) ?? [];
  if (side && isAbsolute(value)) return value;
  if (side) return from((box) => (group === "margin" ? marginOf(box) : group ? paddingOf(box) : insetsOf(box))?.[side as Side]);
  switch (property) {
    case "width":
    case "height":
      return from((box) => sizeOf(box, property));
    case "min-width":
    case "min-height":
      return value === "auto" && !boxOf(element)?.parent?.hasItems ? "0px" : value;
    case "position":
      return value !== "fixed" && isInTopLayer(element) ? "absolute" : value;
    case "overlay":
      return isInTopLayer(element) ? "auto" : "none";
    case "line-height":
      return Number(value) >= 0 ? inPixels(Number(value) * fontSizeOf(styleOf(element))) : value;
    case "transform":
      return value === "none" || !isRendered(element) ? "none" : (asMatrix(value) ?? from((box) => asMatrix(value, box)));
    case "transform-origin":
      return from((box) => transformOriginOf(box.style, localBoundsOf(box)).map(inPixels).join(" "));
    case "grid-template-columns":
    case "grid-template-rows":
      return from((box) => (box.kind === "grid" ? fragmentOf(box)?.content.resolvedValue?.(property) : undefined));
    default:
      return value;
  }
}

function asMatrix(value: string, box?: Box): string | undefined {
  const matrix = parseTransform(value, box && localBoundsOf(box));
  return matrix ? serializeMatrix(matrix.map((cell) => (Math.abs(cell) < 1e-9 ? 0 : Number(cell.toPrecision(6))))) : undefined;
}

function sizeOf(box: Box, side: "width" | "height"): number | undefined {
  if (!box.isContainer) return box.kind === "table-part" ? localBoundsOf(box)[side] : undefined;
  const fragment = fragmentOf(box);
  if (!fragment || box.style.isBorderBox) return fragment?.[side];
  return fragment[side] - (side === "width" ? fragment.sizing.frameWidth : fragment.sizing.frameHeight);
}

const containingWidthOf = ({ host }: Box): number => (host && fragmentOf(host)?.space.width) ?? 0;
const paddingOf = (box: Box): Edges => fragmentOf(box)?.sizing.padding ?? edgesOf(box.style.padding, containingWidthOf(box));

function marginOf(box: Box): Edges {
  if (box.isOutOfFlow) return absoluteMarginOf(fragmentOf(box)!);
  return placementsOf(box)[0]?.margin ?? fragmentOf(box)?.sizing.margin ?? edgesOf(box.style.margin, containingWidthOf(box));
}

function insetsOf(box: Box): Edges | undefined {
  if (box.isOutOfFlow) return absoluteInsetsOf(fragmentOf(box)!);
  const { x, y } = relativeOffsetOf(box);
  return box.style.position === "relative" ? { top: y, right: -x, bottom: -y, left: x } : undefined;
}

function absoluteInsetsOf(fragment: Fragment): Edges {
  const [area, { x, y }, margin] = [containingRectOf(fragment.box), absoluteOffsetOf(fragment), absoluteMarginOf(fragment)];
  return {
    top: y - margin.top - area.y,
    right: rightOf(area) - x - fragment.width - margin.right,
    bottom: bottomOf(area) - y - fragment.height - margin.bottom,
    left: x - margin.left - area.x,
  };
}
