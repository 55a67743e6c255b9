// The properties for which `getComputedStyle` gives what layout made of them. https://drafts.csswg.org/cssom/#resolved-values
import type { Fragment } from "../../layout/fragment.ts";
import { bottomOf, rightOf, type Edges } from "../../layout/geometry.ts";
import { absoluteMarginOf, absoluteOffsetOf, containingRectOf } from "../../layout/position/absolute.ts";
import { fragmentOf, localBoundsOf, placementsOf } from "../../layout/position/location.ts";
import { relativeBasisOf, relativeOffsetOf, stickyBasisOf } from "../../layout/position/shifts.ts";
import { transformOriginOf } from "../../layout/position/transforms.ts";
import { boxOf } from "../../layout/queries.ts";
import { edgesOf, pixelsOf } from "../../layout/style/box-style.ts";
import { isInTopLayer, type Box } from "../../layout/tree/box.ts";
import { fontSizeOf } from "../cascade/computed.ts";
import type { ElementStyle } from "../cascade/element-style.ts";
import { isRendered } from "../rendering.ts";
import { parseTransform, serializeMatrix } from "./matrix.ts";

type Side = keyof Edges;

const inPixels = (value: number): string => `${Number(value.toPrecision(6))}px`;
const isAbsolute = (value: string): boolean => value.endsWith("px");

/** `value` is the computed value of the physical longhand. Layout is asked only where that does not settle it. */
export function usedValueOf(style: ElementStyle, property: string, value: string): string {
  const { element, pseudoElement } = style;
  const from = (answer: (box: Box) => string | number | undefined): string => {
    const box = boxFor(style);
    const used = box ? answer(box) : undefined;
    return typeof used === "number" ? inPixels(used) : (used ?? value);
  };
  const [, group, side] = property.match(/^(?:(margin|padding)-)?(top|right|bottom|left)$/) ?? [];
  if (side && isAbsolute(value)) return value;
  if (side) return from((box) => (group ? (group === "margin" ? marginOf : paddingOf)(box)[side as Side] : insetOf(box, side as Side)));
  switch (property) {
    case "width":
    case "height":
      return from((box) => sizeOf(box, property));
    case "min-width":
    case "min-height":
      return value === "auto" && !keepsAutomaticMinimum(boxFor(style)) ? "0px" : value;
    case "position":
      return value !== "fixed" && !pseudoElement && isInTopLayer(element) ? "absolute" : value;
    case "overlay":
      return isInTopLayer(element) ? "auto" : "none";
    case "line-height":
      return Number(value) >= 0 ? inPixels(Number(value) * fontSizeOf(style)) : value;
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

function boxFor({ element, pseudoElement }: ElementStyle): Box | null {
  const box = boxOf(element);
  return box && pseudoElement ? generatedBoxIn(box, pseudoElement) : box;
}

/** It is the first or the last child, unless it has been wrapped. */
function generatedBoxIn(owner: Box, name: string): Box | null {
  let box = owner.children.at(name === "after" ? -1 : 0);
  while (box?.style.isAnonymous) box = box.children.at(name === "after" ? -1 : 0);
  return box?.source.pseudoElement === name && box.source.element === owner.element && box.kind !== "text" ? box : null;
}

const keepsAutomaticMinimum = (box: Box | null): boolean => !!box && (box.parent?.hasItems || box.style.get("aspect-ratio") !== "auto");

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

/** An inset that is given counts even where the opposite one overrides it. */
function insetOf(box: Box, side: Side): number | undefined {
  if (!box.isPositioned) return undefined;
  const [length, isSticky] = [box.style.length(side), box.style.position === "sticky"];
  const basis = box.isOutOfFlow ? containingRectOf(box) : isSticky ? stickyBasisOf(box) : relativeBasisOf(box);
  const given = pixelsOf(length, side === "left" || side === "right" ? basis.width : basis.height);
  if (given !== null) return given;
  if (box.isOutOfFlow) return absoluteInsetsOf(fragmentOf(box)!)[side];
  const { x, y } = relativeOffsetOf(box);
  return isSticky ? undefined : { top: y, right: -x, bottom: -y, left: x }[side];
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
