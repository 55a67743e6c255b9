// https://drafts.csswg.org/cssom-view/#extensions-to-the-mouseevent-interface
import type { Element } from "../dom/element.ts";
import { SVG_NS } from "../dom/namespaces.ts";
import { isElement } from "../dom/node-types.ts";
import { mapRect, type Point } from "../layout/geometry.ts";
import { matrixOf, paddingRectOf } from "../layout/position/location.ts";
import { boxOf, rectOf, scrollOf } from "../layout/queries.ts";
import { currentWindow } from "../webidl/current.ts";
import { MouseEvent } from "./mouse-event.ts";

const scrollIn = ({ view }: MouseEvent): Point => scrollOf((view ?? currentWindow()).document);

function cornerOf(event: MouseEvent): Point {
  const { target } = event;
  if (!isElement(target)) return { x: -scrollIn(event).x, y: -scrollIn(event).y };
  const element = drawingOf(target);
  const box = boxOf(element);
  return box ? mapRect(matrixOf(box), paddingRectOf(box)) : rectOf(element);
}

/** A shape has no padding edge, so browsers count from that of its outermost `svg`. */
function drawingOf(element: Element): Element {
  while (element.namespaceURI === SVG_NS && element.parentElement?.namespaceURI === SVG_NS) element = element.parentElement;
  return element;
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
