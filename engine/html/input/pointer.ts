// A mouse, and the events that it makes. https://w3c.github.io/pointerevents/#compatibility-mapping-with-mouse-events
import { Element } from "../../dom/element.ts";
import { dispatch } from "../../dom/events/dispatch.ts";
import { isHtmlElement } from "../../dom/node-types.ts";
import { flatAncestry } from "../../dom/slots.ts";
import { ORIGIN } from "../../layout/geometry.ts";
import { rectOf } from "../../layout/queries.ts";
import { MouseEvent } from "../../uievents/mouse-event.ts";
import { PointerEvent, type PointerEventInit } from "../../uievents/pointer-event.ts";
import { focusByPointer } from "../focus/focus.ts";
import { invokedBy } from "../popovers/invokers.ts";
import { enclosingPopover, hidePopoversOutside } from "../popovers/popover.ts";
import { mayScriptListen } from "./listening.ts";
import { pause } from "./pause.ts";
import { pointerOf } from "./pointer-state.ts";

const MOUSE_ID = 1;

/** Gives false if the event was cancelled. */
function fire(target: Element, type: string, extra: PointerEventInit = {}): boolean {
  const document = target.nodeDocument;
  const { isDown, x, y } = pointerOf(document);
  const propagates = !/enter|leave/.test(type);
  const init = {
    bubbles: propagates,
    cancelable: propagates,
    composed: propagates,
    view: document.defaultView,
    buttons: isDown ? 1 : 0,
    ...{ clientX: x, clientY: y, screenX: x, screenY: y },
    ...extra,
  };
  if (type.startsWith("mouse")) return dispatch(target, new MouseEvent(type, init));
  return dispatch(
    target,
    new PointerEvent(type, { pointerId: MOUSE_ID, pointerType: "mouse", isPrimary: true, pressure: isDown ? 0.5 : 0, ...init }),
  );
}

/** Measuring takes time, and only a script could tell. */
function centreOf(element: Element): { x: number; y: number } {
  if (!mayScriptListen(element)) return ORIGIN;
  const { x, y, width, height } = rectOf(element);
  return { x: Math.floor(x + width / 2), y: Math.floor(y + height / 2) };
}

function moveOnto(target: Element): void {
  const pointer = pointerOf(target.nodeDocument);
  const previous = pointer.over?.isConnected ? pointer.over : null;
  Object.assign(pointer, { over: target }, centreOf(target));
  if (previous !== target) {
    previous?.stateChanged();
    target.stateChanged();
    for (const family of ["pointer", "mouse"]) crossBoundaries(family, previous, target);
  }
  fire(target, "pointermove", { button: -1, movementX: 1, movementY: 1 });
  fire(target, "mousemove", { movementX: 1, movementY: 1 });
}

function crossBoundaries(family: string, from: Element | null, to: Element): void {
  const [left, entered] = [new Set(flatAncestry(from)), new Set(flatAncestry(to).reverse())];
  if (from) fire(from, `${family}out`, { relatedTarget: to });
  for (const element of left) if (!entered.has(element)) fire(element, `${family}leave`, { relatedTarget: to });
  fire(to, `${family}over`, { relatedTarget: from });
  for (const element of entered) if (!left.has(element)) fire(element, `${family}enter`, { relatedTarget: from });
}

/** The page may have taken the element away, and the pointer is then over what held it. */
const stillThere = (ancestry: Element[]): Element => ancestry.find((element) => element.isConnected) ?? ancestry[0];

/** Moves to an element, presses and releases. */
export function pressAndRelease(target: Element): void {
  const document = target.nodeDocument;
  const pointer = pointerOf(document);
  const ancestry = flatAncestry(target);
  const isSwallowed = ancestry.some((element) => isHtmlElement(element) && element.isLabelable && element.isDisabled);
  moveOnto(target);

  pointer.isDown = true;
  const sendsMouseEvents = fire(stillThere(ancestry), "pointerdown") && !isSwallowed;
  if (sendsMouseEvents && fire(stillThere(ancestry), "mousedown", { detail: 1 })) focusByPointer(stillThere(ancestry));
  pause(document);

  pointer.isDown = false;
  const releasedOn = pointer.capturedBy ?? stillThere(ancestry);
  hidePopoversOutside(document, enclosingPopover(ancestry.map(invokedBy).find(Boolean) ?? null) ?? enclosingPopover(target));
  fire(releasedOn, "pointerup");
  if (sendsMouseEvents) fire(releasedOn, "mouseup", { detail: 1 });
  pointer.capturedBy = null;
  if (!isSwallowed) fire(releasedOn, "click", { detail: 1 });
  pause(document);
}

// https://w3c.github.io/pointerevents/#pointer-capture
export class PointerCapturePartial extends Element {
  setPointerCapture(): void {
    const pointer = pointerOf(this.nodeDocument);
    if (pointer.isDown) pointer.capturedBy = this;
  }

  releasePointerCapture(pointerId: number): void {
    if (this.hasPointerCapture(pointerId)) pointerOf(this.nodeDocument).capturedBy = null;
  }

  hasPointerCapture(pointerId: number): boolean {
    return pointerId === MOUSE_ID && pointerOf(this.nodeDocument).capturedBy === this;
  }
}
