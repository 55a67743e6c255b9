import { UIEvent } from "./ui-event.ts";

/**
 * Never fired: the pointer is a mouse. Desktop browsers have the interface all the same, and pages test events against it.
 * https://w3c.github.io/touch-events/#touchevent-interface
 */
export class TouchEvent extends UIEvent {}
