import { calling } from "../../webidl/current.ts";
import { PlatformObject } from "../../webidl/platform-object.ts";
import type { EventTarget } from "./event-target.ts";

export interface EventInit {
  bubbles?: boolean;
  cancelable?: boolean;
  composed?: boolean;
}

// https://dom.spec.whatwg.org/#concept-event-path
export interface PathItem {
  /** Whose listeners run. */
  target: EventTarget;
  /** What `event.target` is there. */
  shownTarget: EventTarget;
  relatedTarget: EventTarget | null;
  /** As it was when the dispatch began. */
  isInShadowTree: boolean;
  isClosedRoot: boolean;
  isSlotInClosedTree: boolean;
}

export const NONE = 0;
export const CAPTURING_PHASE = 1;
export const AT_TARGET = 2;
export const BUBBLING_PHASE = 3;

// https://dom.spec.whatwg.org/#interface-event
export class Event extends PlatformObject {
  type: string;
  bubbles: boolean;
  cancelable: boolean;
  readonly composed: boolean;
  target: EventTarget | null = null;
  currentTarget: EventTarget | null = null;
  /** Here because dispatch retargets it. Only interfaces that list it show it. */
  relatedTarget: EventTarget | null = null;
  eventPhase = NONE;
  isTrusted = false;
  defaultPrevented = false;
  timeStamp = calling.current?.now() ?? 0;
  path: PathItem[] = [];
  isInitialized = true;
  isDispatching = false;
  isStopped = false;
  isStoppedImmediately = false;
  inPassiveListener = false;

  constructor(type: string, init: EventInit = {}) {
    super();
    this.type = type;
    this.bubbles = init.bubbles ?? false;
    this.cancelable = init.cancelable ?? false;
    this.composed = init.composed ?? false;
  }

  /** Whether dispatching this runs an element's activation behaviour. True of a mouse event named "click". */
  get isActivation(): boolean {
    return false;
  }

  get srcElement(): EventTarget | null {
    return this.target;
  }

  get cancelBubble(): boolean {
    return this.isStopped;
  }

  set cancelBubble(value: boolean) {
    if (value) this.isStopped = true;
  }

  get returnValue(): boolean | string {
    return !this.defaultPrevented;
  }

  set returnValue(value: boolean | string) {
    if (!value) this.preventDefault();
  }

  stopPropagation(): void {
    this.isStopped = true;
  }

  stopImmediatePropagation(): void {
    this.isStopped = this.isStoppedImmediately = true;
  }

  preventDefault(): void {
    if (this.cancelable && !this.inPassiveListener) this.defaultPrevented = true;
  }

  initEvent(type: string, bubbles: boolean, cancelable: boolean): void {
    if (this.isDispatching) return;
    Object.assign(this, { type, bubbles, cancelable, target: null, isInitialized: true });
    this.isStopped = this.isStoppedImmediately = this.defaultPrevented = this.isTrusted = false;
  }

  // https://dom.spec.whatwg.org/#dom-event-composedpath
  composedPath(): EventTarget[] {
    const index = this.path.findIndex(({ target }) => target === this.currentTarget);
    if (index < 0) return [];
    const inwards = visibleAlong(this.path.slice(0, index).reverse(), "isClosedRoot", "isSlotInClosedTree");
    const outwards = visibleAlong(this.path.slice(index + 1), "isSlotInClosedTree", "isClosedRoot");
    return [...inwards.reverse(), this.path[index].target, ...outwards];
  }
}

type Boundary = "isClosedRoot" | "isSlotInClosedTree";

/** Leaves out the stretches of a path that lie in a closed tree which the path's start is outside of. */
function visibleAlong(items: PathItem[], enters: Boundary, leaves: Boundary): EventTarget[] {
  const visible: EventTarget[] = [];
  let depth = 0;
  for (const item of items) {
    if (item[enters]) depth++;
    if (depth === 0) visible.push(item.target);
    if (item[leaves] && depth > 0) depth--;
  }
  return visible;
}
