// https://drafts.csswg.org/cssom-view/#extensions-to-the-mouseevent-interface
import type { Point } from "../css/geometry/flow.ts";
import { NO_RECT, rectOf } from "../css/geometry/positions.ts";
import { scrollOffsetOf } from "../css/geometry/scrolling.ts";
import { isElement } from "../dom/node-types.ts";
import { MouseEvent } from "./mouse-event.ts";

const scrollOf = ({ view }: MouseEvent): Point => scrollOffsetOf(view?.document.documentElement ?? null);
const cornerOf = ({ target }: MouseEvent): Point => (isElement(target) ? rectOf(target) : NO_RECT);

export class MousePositionPartial extends MouseEvent {
  get x(): number {
    return this.clientX;
  }

  get y(): number {
    return this.clientY;
  }

  get pageX(): number {
    return this.clientX + scrollOf(this).x;
  }

  get pageY(): number {
    return this.clientY + scrollOf(this).y;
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
