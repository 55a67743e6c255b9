// Notices a chart that a script is still drawing. Its bars grow frame by frame, and their figures come only at the end.
import { isRendered } from "../../../engine/css/rendering.ts";
import type { Element } from "../../../engine/dom/element.ts";
import { findDescendant } from "../../../engine/dom/tree.ts";
import { outermostSvgOf } from "../../../engine/svg/svg-element.ts";

const MAX_DRAWINGS = 50;
/** A drawing moves if it is changed in this many frames, with no longer pause. */
const LEAST_FRAMES = 4;
const MAX_PAUSE_MS = 250;
/** One that has moved for longer is a loop, and has no end to wait for. */
const MAX_MOTION_MS = 2500;

interface Motion {
  readonly beganAt: number;
  changedAt: number;
  frames: number;
}

export class ChartWatch {
  private readonly motions = new Map<Element, Motion>();

  /** For an SVG element that has changed. */
  note(shape: Element, now: number): void {
    const drawing = outermostSvgOf(shape);
    const known = this.motions.get(drawing);
    if (known && now - known.changedAt <= MAX_PAUSE_MS) {
      if (now - known.changedAt >= 1) known.frames++;
      known.changedAt = now;
    } else if (known || this.motions.size < MAX_DRAWINGS) this.motions.set(drawing, { beganAt: now, changedAt: now, frames: 1 });
  }

  /** A drawing with no text is an ornament. */
  isAnyMoving(now: number): boolean {
    for (const [drawing, { beganAt, changedAt, frames }] of this.motions) {
      if (now - changedAt > MAX_PAUSE_MS) this.motions.delete(drawing);
      else if (frames >= LEAST_FRAMES && now - beganAt < MAX_MOTION_MS && isRendered(drawing) && hasText(drawing)) return true;
    }
    return false;
  }
}

const hasText = (drawing: Element): boolean => findDescendant(drawing, ({ localName }) => localName === "text") !== null;
