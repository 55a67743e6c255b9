// A mouse, and the events that it makes. https://w3c.github.io/pointerevents/#compatibility-mapping-with-mouse-events
import type { Point } from "../../../base/geometry/points.ts";
import type { Document } from "../../dom/document.ts";
import { Element } from "../../dom/element.ts";
import { dispatch } from "../../dom/events/dispatch.ts";
import { isHtml, isHtmlElement } from "../../dom/node-types.ts";
import { flatAncestry } from "../../dom/slots.ts";
import { MouseEvent, type MouseEventInit } from "../../uievents/mouse-event.ts";
import { PointerEvent, type PointerEventInit } from "../../uievents/pointer-event.ts";
import { notePressOn } from "../canvas/readback.ts";
import { placeCaretByPointer } from "../editing/caret-placing.ts";
import { focusByPointer } from "../focus/focus.ts";
import { invokedBy } from "../popovers/invokers.ts";
import { enclosingPopover, hidePopoversOutside } from "../popovers/popover.ts";
import { type Aim, pointOf } from "./aim.ts";
import { pause } from "./pause.ts";
import { pointerOf } from "./pointer-state.ts";
import { isSlider, SliderGrip } from "./slider-grip.ts";

const MOUSE_ID = 1;
export const RIGHT_BUTTON = 2;

/** What every event of the pointer says of where it is. */
export function pointerFacts(document: Document): MouseEventInit {
  const { buttons, x, y } = pointerOf(document);
  return {
    bubbles: true,
    cancelable: true,
    composed: true,
    view: document.defaultView,
    buttons,
    clientX: x,
    clientY: y,
    screenX: x,
    screenY: y,
  };
}

/** Gives false if the event was cancelled. */
export function firePointer(target: Element, type: string, extra: PointerEventInit = {}): boolean {
  const propagates = !/enter|leave/.test(type);
  const init = { ...pointerFacts(target.nodeDocument), bubbles: propagates, cancelable: propagates, composed: propagates, ...extra };
  if (/^(mouse|dbl)/.test(type)) return dispatch(target, new MouseEvent(type, init));
  const device = { pointerId: MOUSE_ID, pointerType: "mouse", isPrimary: true, pressure: init.buttons ? 0.5 : 0 };
  return dispatch(target, new PointerEvent(type, { ...device, ...init }));
}

export function movePointer(under: Element, { x, y }: Point): void {
  const pointer = pointerOf(under.nodeDocument);
  const target = pointer.capturedBy?.isConnected ? pointer.capturedBy : under;
  const previous = pointer.over?.isConnected ? pointer.over : null;
  const movement = pointer.buttons ? { movementX: x - pointer.x, movementY: y - pointer.y } : { movementX: 1, movementY: 1 };
  Object.assign(pointer, { over: target, x, y });
  if (previous !== target) {
    previous?.stateChanged();
    target.stateChanged();
    for (const family of ["pointer", "mouse"]) crossBoundaries(family, previous, target);
  }
  firePointer(target, "pointermove", { button: -1, ...movement });
  firePointer(target, "mousemove", movement);
  pointer.grip?.moveTo(pointer);
}

function crossBoundaries(family: string, from: Element | null, to: Element): void {
  const [left, entered] = [new Set(flatAncestry(from)), new Set(flatAncestry(to).reverse())];
  if (from) firePointer(from, `${family}out`, { relatedTarget: to });
  for (const element of left) if (!entered.has(element)) firePointer(element, `${family}leave`, { relatedTarget: to });
  firePointer(to, `${family}over`, { relatedTarget: from });
  for (const element of entered) if (!left.has(element)) firePointer(element, `${family}enter`, { relatedTarget: from });
}

/** One press of a button, from when it goes down until it comes up. */
export class Press {
  /** Whether the page has let the browser act on it. */
  readonly isAllowed: boolean;
  private readonly ancestry: Element[];
  private readonly init: MouseEventInit;
  /** A disabled control keeps the mouse's events from the page. */
  private readonly isSwallowed: boolean;
  private readonly sendsMouseEvents: boolean;

  /** `ancestry` is the aim's from before the pointer came. `init` has the button, the count of clicks and the modifiers. */
  constructor(aim: Aim, ancestry: Element[], init: MouseEventInit = {}) {
    const document = aim.element.nodeDocument;
    this.ancestry = ancestry;
    this.init = { detail: 1, ...init };
    this.isSwallowed = ancestry.some((element) => isHtmlElement(element) && element.isLabelable && element.isDisabled);
    if (document.defaultView) document.defaultView.hasBeenUsed = true;
    if (isHtml(aim.element, "canvas")) notePressOn(aim.element);
    pointerOf(document).buttons = init.button === RIGHT_BUTTON ? 2 : 1;
    this.sendsMouseEvents = firePointer(this.element, "pointerdown", { ...init, detail: 0 }) && !this.isSwallowed;
    this.isAllowed = !this.sendsMouseEvents || firePointer(this.element, "mousedown", this.init);
    if (this.sendsMouseEvents && this.isAllowed) {
      focusByPointer(this.element);
      if (!init.button) placeCaretByPointer(this.element, aim.words, this.init.detail!);
      if (!init.button && isSlider(aim.element)) pointerOf(document).grip = new SliderGrip(aim.element, pointerOf(document));
    }
    pause(document);
  }

  /** The page may have taken the element away, and the pointer is then over what held it. */
  get element(): Element {
    return this.ancestry.find((element) => element.isConnected) ?? this.ancestry[0];
  }

  release(under = this.element): void {
    const document = under.nodeDocument;
    const pointer = pointerOf(document);
    const { ancestry, init } = this;
    const captor = pointer.capturedBy?.isConnected ? pointer.capturedBy : null;
    const [releasedOn, around] = [captor ?? under, flatAncestry(under)];
    pointer.buttons = 0;
    hidePopoversOutside(document, enclosingPopover(ancestry.map(invokedBy).find(Boolean) ?? null) ?? enclosingPopover(ancestry[0]));
    firePointer(releasedOn, "pointerup", { ...init, detail: 0 });
    if (this.sendsMouseEvents) firePointer(releasedOn, "mouseup", init);
    pointer.grip?.release();
    pointer.capturedBy = pointer.grip = null;
    if (captor) firePointer(captor, "lostpointercapture");
    const clicked = captor ?? ancestry.find((element) => around.includes(element));
    if (clicked && !this.isSwallowed) firePointer(clicked, init.button ? "auxclick" : "click", init);
    pause(document);
  }
}

/** Moves to an aim, and presses. */
export function pressOn(aim: Aim, init?: MouseEventInit): Press {
  const ancestry = flatAncestry(aim.element);
  movePointer(aim.element, pointOf(aim));
  return new Press(aim, ancestry, init);
}

export function pressAndRelease(element: Element): void {
  pressOn({ element }).release();
}

export function openContextMenu(element: Element): void {
  Object.assign(pointerOf(element.nodeDocument), pointOf({ element }));
  firePointer(element, "contextmenu", { button: -1 });
}

// https://w3c.github.io/pointerevents/#pointer-capture
export class PointerCapturePartial extends Element {
  setPointerCapture(): void {
    const pointer = pointerOf(this.nodeDocument);
    if (pointer.buttons) pointer.capturedBy = this;
  }

  releasePointerCapture(pointerId: number): void {
    if (this.hasPointerCapture(pointerId)) pointerOf(this.nodeDocument).capturedBy = null;
  }

  hasPointerCapture(pointerId: number): boolean {
    return pointerId === MOUSE_ID && pointerOf(this.nodeDocument).capturedBy === this;
  }
}
