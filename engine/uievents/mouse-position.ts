// https://drafts.csswg.org/cssom-view/#extensions-to-the-mouseevent-interface
import { ORIGIN, type Point } from "../../base/geometry/points.ts";
import type { Event } from "../dom/events/event.ts";
import { isElement } from "../dom/node-types.ts";
import { mapRect } from "../layout/geometry.ts";
import { matrixOf, paddingRectOf } from "../layout/position/location.ts";
import { boxOf, rectOf, scrollOf } from "../layout/queries.ts";
import { outermostSvgOf } from "../svg/svg-element.ts";
import { currentWindow } from "../webidl/current.ts";
import { MouseEvent } from "./mouse-event.ts";

const scrollIn = ({ view }: MouseEvent): Point => scrollOf((view ?? currentWindow()).document);

function cornerOf(event: MouseEvent): Point {
  const { target } = event;
  if (!isElement(target)) return { x: -scrollIn(event).x, y: -scrollIn(event).y };
  // A shape has no padding edge, so browsers count from that of its drawing.
  const element = outermostSvgOf(target);
  const box = boxOf(element);
  return box ? mapRect(matrixOf(box), paddingRectOf(box)) : rectOf(element);
}

export class MousePositionPartial extends MouseEvent {
  get x(): number {
    return this.clientX;
  }

  get y(): number {
    return this.clientY;
  }

  get pageX(): number {
    return this.clientX + scrollIn(this).x;
  }

  get pageY(): number {
    return this.clientY + scrollIn(this).y;
  }

  get layerX(): number {
    return this.pageX;
  }

  get layerY(): number {
    return this.pageY;
  }

  get offsetX(): number {
    return this.clientX - cornerOf(this).x;
  }

  get offsetY(): number {
    return this.clientY - cornerOf(this).y;
  }
}

/** Within its target. A key or a script presses at the corner. */
export function pressedPointOf(click: Event): Point {
  if (!(click instanceof MouseEvent) || !click.isTrusted || click.detail === 0) return ORIGIN;
  const { x, y } = cornerOf(click);
  return { x: Math.max(0, Math.round(click.clientX - x)), y: Math.max(0, Math.round(click.clientY - y)) };
}
