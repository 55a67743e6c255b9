// What a formatting context is given and gives back. It sees only a content box: sizing.ts handles the box model around it.
// Its functions depend on nothing but the box's subtree and their arguments, which is what lets cache.ts keep their answers.
import type { Point } from "../../base/geometry/points.ts";
import { charge } from "../budget.ts";
import type { Float } from "./flow/floats.ts";
import type { Margins } from "./flow/margins.ts";
import type { Fragment } from "./fragment.ts";
import type { Affine, Edges, Rect, Size } from "./geometry.ts";
import type { Box } from "./tree/box.ts";

export interface FormattingContext {
  /** `height` is that of the content box, if it is definite. */
  intrinsicWidths(box: Box, height: number | null): IntrinsicWidths;
  layOut(box: Box, space: Space): Content;
  /** The containing block that the box gives an out-of-flow descendant, from its border box, if that is not its padding box. */
  containingRect?(fragment: Fragment, descendant: Box): Rect;
}

/** https://drafts.csswg.org/css-sizing-3/#intrinsic-sizes */
export interface IntrinsicWidths {
  readonly min: number;
  readonly max: number;
}

/** The content box that is to be filled. */
export interface Space {
  readonly width: number;
  /** Null where the content decides, between `minHeight` and `maxHeight`. */
  readonly height: number | null;
  readonly minHeight: number;
  readonly maxHeight: number;
  /** What the children's percentages refer to. Null unless the height is definite. */
  readonly percentHeight: number | null;
  /** In block flow: whether the children's margins collapse with the box's own, and the floats that reach in from outside. */
  readonly isOpenAbove: boolean;
  readonly isOpenBelow: boolean;
  readonly floats: readonly Float[];
}

export interface Content {
  /** What the content needs, whatever the space's height. */
  readonly height: number;
  /** Of the descendants, as far down as the next boxes that have a context of their own. */
  readonly placements: readonly Placement[];
  readonly firstBaseline: number | null;
  readonly lastBaseline: number | null;
  /** How far the content in flow reaches, margins included, if not as far as its placements. A scroller's padding follows it. */
  readonly extent?: Size;
  /** What a table loses to its collapsed columns and rows. */
  readonly collapsed?: Size;
  /** What a block that is no formatting root hands on to the flow around it. */
  readonly outflow?: Outflow;
  /** Resolved values that only the context knows, such as that of `grid-template-columns`. */
  resolvedValue?(property: string): string | undefined;
}

export interface Outflow {
  readonly topMargins: Margins;
  readonly bottomMargins: Margins;
  /** Whether it has nothing that keeps its top and bottom margins apart. */
  readonly isEmpty: boolean;
  readonly floats: readonly Float[];
}

const PLACEMENT_BYTES = 200;

/**
 * A border box, from the corner of the content box that it was placed in, before relative offsets and transforms.
 * Text and inline boxes have one for each line. For a box out of flow it is the static-position rectangle.
 */
export class Placement implements Rect {
  readonly box: Box;
  x: number;
  y: number;
  width: number;
  height: number;
  /** Null for a box that has no context of its own, or is out of flow. */
  fragment: Fragment | null = null;
  /** The used margins, where some were `auto`. */
  margin: Edges | null = null;
  /** Where a box out of flow sits in its rectangle: 0 is at the left or top, and 1 at the right or bottom. */
  alignment: Point | null = null;
  /** For a `foreignObject`: how the `svg` around it scales and turns it. */
  transform: Affine | null = null;
  /** The part of a text that is on this line. */
  start = 0;
  end = 0;

  constructor(box: Box, x: number, y: number, width: number, height: number) {
    charge(PLACEMENT_BYTES);
    this.box = box;
    this.x = x;
    this.y = y;
    this.width = width;
    this.height = height;
  }
}

export function place(fragment: Fragment, x: number, y: number): Placement {
  const placement = new Placement(fragment.box, x, y, fragment.width, fragment.height);
  placement.fragment = fragment;
  return placement;
}

/** https://drafts.csswg.org/css-position-3/#static-position-rectangle. The box itself is laid out only when it is asked about. */
export function placeOutOfFlow(box: Box, { x, y, width, height }: Rect, alignment: Point): Placement {
  const placement = new Placement(box, x, y, width, height);
  placement.alignment = alignment;
  return placement;
}
