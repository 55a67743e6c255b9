// https://drafts.csswg.org/css2/#floats
import { place, type Placement } from "../context.ts";
import type { Fragment } from "../fragment.ts";
import { EPSILON } from "../geometry.ts";
import type { Box } from "../tree/box.ts";

/** The room that a float's margin box takes. */
export interface Float {
  readonly side: "left" | "right";
  /** The edge that faces the content. */
  readonly edge: number;
  readonly top: number;
  readonly bottom: number;
}

/** The room between the floats, across some stretch of height. */
export interface Band {
  readonly left: number;
  readonly right: number;
  /** Where the first of the floats that narrow it ends. Null if none does. */
  readonly next: number | null;
}

export const NO_FLOATS: readonly Float[] = [];

/** Each line and each float looks at all that are in force. Past this number, the oldest of a side are taken as one. */
const MAX_FLOATS = 64;

export function areSameFloats(a: readonly Float[], b: readonly Float[]): boolean {
  if (a.length !== b.length) return false;
  return (
    a === b ||
    a.every(({ side, edge, top, bottom }, at) => side === b[at].side && edge === b[at].edge && top === b[at].top && bottom === b[at].bottom)
  );
}

const shifted = ({ side, edge, top, bottom }: Float, x: number, y: number): Float => ({
  side,
  edge: edge + x,
  top: top + y,
  bottom: bottom + y,
});

/** The floats that bear on one block's content, measured from the corner of its content box. */
export class Floats {
  private floats: Float[];
  /** Of those, the ones that came from outside. */
  private readonly inherited: readonly Float[];
  private readonly width: number;
  /** No float may be higher than an earlier one. */
  private floor = -Infinity;
  /** The lowest edge of any. */
  bottom = -Infinity;

  constructor(inherited: readonly Float[], width: number) {
    this.floats = [];
    this.inherited = inherited;
    this.width = width;
    for (const float of inherited) this.add(float);
  }

  get own(): readonly Float[] {
    return this.floats.length === 0 ? NO_FLOATS : this.floats.filter((float) => !this.inherited.includes(float));
  }

  /** Those that reach into a child whose content box begins here. */
  reaching(x: number, y: number): readonly Float[] {
    return this.bottom <= y ? NO_FLOATS : this.floats.filter(({ bottom }) => bottom > y).map((float) => shifted(float, -x, -y));
  }

  takeFromChild(floats: readonly Float[], x: number, y: number): void {
    for (const float of floats) this.add(shifted(float, x, y));
  }

  /** Forgets those that the flow has passed. */
  passTo(y: number): void {
    if (this.floats.some(({ bottom }) => bottom < y)) this.floats = this.floats.filter(({ bottom }) => bottom >= y);
  }

  bandAt(top: number, height: number): Band {
    let [left, right, next] = [0, this.width, Infinity];
    for (const float of this.floats) {
      if (float.bottom <= top + EPSILON || float.top >= top + Math.max(height - EPSILON, EPSILON)) continue;
      if (float.side === "left" ? float.edge <= 0 : float.edge >= this.width) continue;
      if (float.side === "left") left = Math.max(left, float.edge);
      else right = Math.min(right, float.edge);
      next = Math.min(next, float.bottom);
    }
    return { left, right, next: next === Infinity ? null : next };
  }

  /** How far down the box's `clear` sends it. */
  clearanceOf({ style }: Box): number {
    const clear = this.floats.length === 0 ? "none" : style.get("clear");
    if (clear === "none") return -Infinity;
    const side = clear.startsWith("inline-") ? ((clear === "inline-start") === style.isRtl ? "right" : "left") : clear;
    return this.floats.reduce((y, float) => (side === "both" || side === float.side ? Math.max(y, float.bottom) : y), -Infinity);
  }

  // https://drafts.csswg.org/css2/#float-position
  place(fragment: Fragment, highest: number): Placement {
    const { box, outerWidth, outerHeight, sizing } = fragment;
    let top = Math.max(highest, this.floor, this.clearanceOf(box));
    let band = this.bandAt(top, outerHeight);
    while (band.next !== null && outerWidth > band.right - band.left + EPSILON) band = this.bandAt((top = band.next), outerHeight);
    const side = box.float!;
    const left = side === "left" ? band.left : band.right - outerWidth;
    this.add({ side, edge: side === "left" ? left + outerWidth : left, top, bottom: top + Math.max(0, outerHeight) });
    return place(fragment, left + sizing.margin.left, top + sizing.margin.top);
  }

  private add(float: Float): void {
    this.floor = Math.max(this.floor, float.top);
    this.bottom = Math.max(this.bottom, float.bottom);
    const last = this.floats.at(-1);
    if (last && covers(float, last)) this.floats.pop();
    if (this.floats.push(float) > MAX_FLOATS) this.mergeOldest();
  }

  private mergeOldest(): void {
    const side = this.floats[1].side === this.floats[2].side ? this.floats[1].side : this.floats[0].side;
    const [a, b] = this.floats.filter((float) => float.side === side);
    const edge = side === "left" ? Math.max(a.edge, b.edge) : Math.min(a.edge, b.edge);
    this.floats = this.floats.filter((float) => float !== a && float !== b);
    this.floats.unshift({ side, edge, top: Math.min(a.top, b.top), bottom: Math.max(a.bottom, b.bottom) });
  }
}

function covers(a: Float, b: Float): boolean {
  return a.side === b.side && a.top <= b.top && a.bottom >= b.bottom && (a.side === "left" ? a.edge >= b.edge : a.edge <= b.edge);
}
