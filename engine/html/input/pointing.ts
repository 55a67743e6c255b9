// What a person does with a mouse, short of dragging.
import { ORIGIN, type Point } from "../../../base/geometry/points.ts";
import { returnToAnnounced, scrollPositionOf, scrollTo, type Scroller } from "../../css/geometry/scrolling.ts";
import { framesOf } from "../../css/observers/frames.ts";
import { computedValue } from "../../css/rendering.ts";
import type { Element } from "../../dom/element.ts";
import { dispatch } from "../../dom/events/dispatch.ts";
import { flatAncestry } from "../../dom/slots.ts";
import { intersection } from "../../layout/geometry.ts";
import { elementsAt, rectOf, viewportOf } from "../../layout/queries.ts";
import type { EventModifierInit } from "../../uievents/modified-event.ts";
import { WheelEvent } from "../../uievents/wheel-event.ts";
import { type Aim, centreOf, pointOf } from "./aim.ts";
import type { Gesture } from "./gesture.ts";
import { pointerOf } from "./pointer-state.ts";
import { firePointer, movePointer, pointerFacts, Press, pressOn, RIGHT_BUTTON } from "./pointer.ts";

const BETWEEN_CLICKS_MS = 30;
/** As long as tooltips wait. */
const REST_MS = 800;
const SETTLING_MS = 50;

export function click(aim: Aim, held: EventModifierInit): void {
  pressOn(aim, held).release();
}

export function* doubleClick(aim: Aim, held: EventModifierInit): Gesture {
  const document = aim.element.nodeDocument;
  const [ancestry, words] = [flatAncestry(aim.element), aim.element.textContent];
  pressOn(aim, held).release();
  yield BETWEEN_CLICKS_MS;
  // A second click would send the form again.
  if (document.defaultView?.navigable.pendingUrl !== null) return;
  // The first click may have had the element drawn anew. Whatever else has come under the pointer, nobody meant to click.
  const twin = aim.element.isConnected ? null : elementsAt(document, pointerOf(document)).find((each) => each.textContent === words);
  const second = new Press(aim, twin ? flatAncestry(twin) : ancestry, { ...held, detail: 2 });
  second.release();
  firePointer(second.element, "dblclick", { ...held, detail: 2 });
}

export function rightClick(aim: Aim, held: EventModifierInit): void {
  const init = { ...held, button: RIGHT_BUTTON };
  const press = pressOn(aim, init);
  firePointer(press.element, "contextmenu", init);
  press.release();
}

/** The pointer moves twice, since a page may attach its listeners when it first comes. */
export function* hover(aim: Aim): Gesture {
  const point = pointOf(aim);
  movePointer(aim.element, point);
  yield SETTLING_MS;
  if (aim.element.isConnected) movePointer(aim.element, point);
  yield REST_MS;
}

/** Over the middle of what shows of a box. The root element stands for the viewport. Gives false if nothing came of it. */
export function turnWheel(box: Element, delta: Point): boolean {
  const document = box.nodeDocument;
  const scroller: Scroller = box === document.documentElement ? document : box;
  returnToAnnounced(scroller);
  const screen = { ...ORIGIN, ...viewportOf(document) };
  const { x, y } = centreOf((scroller === box && intersection(rectOf(box), screen)) || screen);
  const under = scroller === box ? elementsAt(document, { x, y }).find((each) => flatAncestry(each).includes(box)) : document.bodyElement;
  framesOf(document).userActed();
  const init = { ...pointerFacts(document), clientX: x, clientY: y, deltaX: delta.x, deltaY: delta.y };
  if (!dispatch(under ?? box, new WheelEvent("wheel", init))) return true;
  // A box that hides its overflow is for scripts to scroll.
  if (scroller === box && computedValue(box, delta.x ? "overflow-x" : "overflow-y") === "hidden") return false;
  const from = scrollPositionOf(scroller);
  scrollTo(scroller, { x: from.x + delta.x, y: from.y + delta.y }, true);
  return scrollPositionOf(scroller).x !== from.x || scrollPositionOf(scroller).y !== from.y;
}
