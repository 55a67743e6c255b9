// Which boxes are at a point. The boxes are listed once, in paint order and by height on the page, until anything changes or scrolls.
import type { Point } from "../../../base/geometry/points.ts";
import { addToGroup } from "../../../base/groups.ts";
import { bottomOf, boundsOf, holdsPoint, inverted, mapPoint, mapRect, type Rect } from "../geometry.ts";
import { containerOf } from "../position/containing-block.ts";
import { localRectsOf, matrixOf } from "../position/location.ts";
import type { BoxTree } from "../tree/box-tree.ts";
import type { Box } from "../tree/box.ts";
import { cut, overflowClipOf, ownClipOf } from "./clipping.ts";
import { isClosedPicture, paintOrderOf } from "./paint-order.ts";

const BAND_HEIGHT = 128;

interface Target {
  readonly box: Box;
  readonly order: number;
  readonly rects: readonly Rect[];
  /** In the viewport, and clipped. */
  readonly bounds: Rect;
}

class HitIndex {
  readonly viewVersion: number;
  private readonly root: Box;
  /** Level n has bands 2ⁿ times as high. A box is filed at the first level whose bands are as high as it is. */
  private readonly levels: Map<number, Target[]>[] = [];
  private readonly overflowClips = new Map<Box, Rect | null>();
  private readonly ownClips = new Map<Box, Rect | null>();

  constructor(root: Box) {
    this.root = root;
    this.viewVersion = root.tree.viewVersion;
    paintOrderOf(root).forEach((box, order) => this.add(box, order));
  }

  /** The one in front first. */
  boxesAt(point: Point): Box[] {
    const near = this.levels.flatMap((bands, level) => bands.get(Math.floor(point.y / (BAND_HEIGHT * 2 ** level))) ?? []);
    const hit = near.filter((target) => holdsPoint(target.bounds, point) && isHit(target, point));
    return hit
      .sort((a, b) => b.order - a.order)
      .flatMap(({ box }) => (isClosedPicture(box) && box !== this.root ? indexUnder(box).boxesAt(point) : box));
  }

  private add(box: Box, order: number): void {
    const rects = localRectsOf(box);
    const bounds = cut(cut(mapRect(matrixOf(box), boundsOf(rects)), this.overflowClipAround(box)), this.ownClipAround(box))!;
    if (!(bounds.width > 0 && bounds.height > 0)) return;
    const level = Math.max(0, Math.ceil(Math.log2(bounds.height / BAND_HEIGHT)));
    const bands = (this.levels[level] ??= new Map());
    const target = { box, order, rects, bounds };
    for (const band of new Set([bounds.y, bottomOf(bounds)].map((y) => Math.floor(y / (BAND_HEIGHT * 2 ** level))))) {
      addToGroup(bands, band, target);
    }
  }

  private overflowClipAround(box: Box): Rect | null {
    const container = containerOf(box);
    if (!container) return null;
    let clip = this.overflowClips.get(container);
    if (clip !== undefined) return clip;
    clip = cut(inViewport(container, overflowClipOf(container)), this.overflowClipAround(container));
    this.overflowClips.set(container, clip);
    return clip;
  }

  private ownClipAround(box: Box): Rect | null {
    let clip = this.ownClips.get(box);
    if (clip !== undefined) return clip;
    clip = cut(inViewport(box, ownClipOf(box)), box.parent && !box.isInTopLayer ? this.ownClipAround(box.parent) : null);
    this.ownClips.set(box, clip);
    return clip;
  }
}

const inViewport = (box: Box, rect: Rect | null): Rect | null => rect && mapRect(matrixOf(box), rect);

function isHit({ box, rects }: Target, point: Point): boolean {
  const inverse = inverted(matrixOf(box));
  return inverse !== null && rects.some((rect) => holdsPoint(rect, mapPoint(inverse, point)));
}

const indexes = new WeakMap<Box, HitIndex>();

function indexUnder(root: Box): HitIndex {
  let index = indexes.get(root);
  if (index?.viewVersion !== root.tree.viewVersion) indexes.set(root, (index = new HitIndex(root)));
  return index;
}

export const boxesAt = ({ root }: BoxTree, point: Point): Box[] => (root ? indexUnder(root).boxesAt(point) : []);
