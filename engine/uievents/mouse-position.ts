// https://drafts.csswg.org/cssom-view/#extensions-to-the-mouseevent-interface
import { isElement } from "../dom/node-types.ts";
import { NO_RECT, ORIGIN, type Point } from "../layout/geometry.ts";
import { rectOf, scrollOf } from "../layout/queries.ts";
import { MouseEvent } from "./mouse-event.ts";

const scrollIn = ({ view }: MouseEvent): Point => (view ? scrollOf(view.document) : ORIGIN);
const cornerOf = ({ target }: MouseEvent): Point => (isElement(target) ? rectOf(target) : NO_RECT);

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
