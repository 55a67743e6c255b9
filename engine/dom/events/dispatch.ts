// https://dom.spec.whatwg.org/#dispatching-events
import { GuestValue, reportingExceptions } from "../../webidl/guest-value.ts";
import { isNode, isShadowRoot } from "../node-types.ts";
import { findSlot } from "../slots.ts";
import { isShadowIncludingInclusiveAncestor, retarget } from "../tree.ts";
import type { EventTarget, Listener } from "./event-target.ts";
import { AT_TARGET, BUBBLING_PHASE, CAPTURING_PHASE, Event, NONE, type EventInit, type PathItem } from "./event.ts";

const LEGACY_TYPES = new Map([
  ["animationend", "webkitAnimationEnd"],
  ["animationiteration", "webkitAnimationIteration"],
  ["animationstart", "webkitAnimationStart"],
  ["wheel", "mousewheel"],
  ["transitionend", "webkitTransitionEnd"],
]);

/** Fires a plain trusted event. Gives false if it was cancelled. */
export function fireEvent(target: EventTarget, type: string, init?: EventInit): boolean {
  const event = new Event(type, init);
  return !mayBeHeard(target, event) || dispatch(target, event);
}

/** Fast path: each image, link and script of a page fires an event, and mostly nothing listens. */
function mayBeHeard(target: EventTarget, event: Event): boolean {
  for (let at: EventTarget | null = target; at; at = at.parentForEvent(event)) {
    // The way out of a shadow tree depends on the event's path, which only dispatching builds.
    if (at.listeners?.has(event.type) || (isNode(at) && isShadowRoot(at))) return true;
  }
  return false;
}

/** Dispatches an event of the engine's own making, as trusted. A window's load events show its document as `shownTarget`. */
export function dispatch(target: EventTarget, event: Event, shownTarget = target): boolean {
  event.isTrusted = true;
  event.timeStamp = target.relevantScope?.now() ?? event.timeStamp;
  return dispatchAsIs(target, event, shownTarget);
}

export function dispatchAsIs(target: EventTarget, event: Event, shownTarget = target): boolean {
  event.isDispatching = true;
  event.target = shownTarget;
  const activationTarget = buildPath(target, event, shownTarget);
  const last = event.path.at(-1);
  const endsInShadow = isInShadowTree(last?.shownTarget) || isInShadowTree(last?.relatedTarget);
  activationTarget?.preActivate();
  try {
    for (let index = event.path.length - 1; index >= 0; index--) invoke(event.path[index], event, true);
    for (const item of event.path) invoke(item, event, false);
  } finally {
    event.eventPhase = NONE;
    event.currentTarget = null;
    event.path = [];
    event.isDispatching = event.isStopped = event.isStoppedImmediately = false;
    if (endsInShadow) event.target = event.relatedTarget = null;
  }
  if (event.defaultPrevented) activationTarget?.cancelActivation();
  else activationTarget?.activate(event);
  return !event.defaultPrevented;
}

function isInShadowTree(target: EventTarget | null | undefined): boolean {
  return isNode(target) && isShadowRoot(target.treeRoot);
}

/** Fills `event.path`, and gives the target whose activation behaviour is to run. */
function buildPath(start: EventTarget, event: Event, firstShown: EventTarget): EventTarget | null {
  const related = event.relatedTarget;
  const relatedAt = (at: EventTarget): EventTarget | null => (isNode(related) ? retarget(related, isNode(at) ? at : null) : related);
  if (relatedAt(start) === start && related !== start) return null;

  let activationTarget: EventTarget | null = null;
  let target = start;
  let previous: EventTarget | null = null;
  for (let at: EventTarget | null = start; at; previous = at, at = at.parentForEvent(event)) {
    const relatedTarget = relatedAt(at);
    if (isInShadowTree(target) && isNode(target) && isNode(at) && !isShadowIncludingInclusiveAncestor(target.treeRoot, at)) {
      if (at === relatedTarget) break;
      target = at;
    }
    if (event.isActivation && !activationTarget && (event.bubbles || at === target) && at.hasActivationBehavior()) activationTarget = at;
    const slotRoot = isNode(previous) && isNode(at) && at !== previous.parentNode && findSlot(previous) === at ? at.treeRoot : null;
    event.path.push({
      target: at,
      shownTarget: target === start ? firstShown : target,
      relatedTarget,
      isInShadowTree: isInShadowTree(at),
      isClosedRoot: isShadowRoot(at) && at.mode === "closed",
      isSlotInClosedTree: isShadowRoot(slotRoot) && slotRoot.mode === "closed",
    });
  }
  return activationTarget;
}

// https://dom.spec.whatwg.org/#concept-event-listener-invoke
function invoke(item: PathItem, event: Event, capturing: boolean): void {
  const atTarget = item.target === item.shownTarget || item === event.path[0];
  if (!capturing && !atTarget && !event.bubbles) return;
  event.target = item.shownTarget;
  event.relatedTarget = item.relatedTarget;
  const { type } = event;
  const byType = item.target.listeners;
  if (!byType || event.isStopped) return;
  if (event.isTrusted && !byType.has(type)) event.type = LEGACY_TYPES.get(type) ?? type;
  const listeners = byType.get(event.type);
  if (listeners) runListeners(listeners, item, event, capturing, atTarget);
  event.type = type;
}

// https://dom.spec.whatwg.org/#concept-event-listener-inner-invoke
function runListeners(listeners: Listener[], item: PathItem, event: Event, capturing: boolean, atTarget: boolean): void {
  event.eventPhase = atTarget ? AT_TARGET : capturing ? CAPTURING_PHASE : BUBBLING_PHASE;
  event.currentTarget = item.target;
  // Listeners added meanwhile come after `count`, and a removal replaces the array.
  for (let index = 0, count = listeners.length; index < count && !event.isStoppedImmediately; index++) {
    const listener = listeners[index];
    if (listener.removed || listener.capture !== capturing) continue;
    if (listener.once) item.target.dropListener(event.type, listener);
    event.inPassiveListener = listener.passive;
    callListener(listener, item, event);
    event.inPassiveListener = false;
  }
}

function callListener({ callback }: Listener, { target, isInShadowTree }: PathItem, event: Event): void {
  const scope = callback instanceof GuestValue ? callback.scope : target.relevantScope;
  const outer = scope?.currentEvent;
  if (scope && !isInShadowTree) scope.currentEvent = event;
  if (!(callback instanceof GuestValue)) callback(event);
  else if (callback.callable) callback.invoke(target, event);
  else reportingExceptions(callback.scope, () => callHandleEvent(callback, event));
  if (scope) scope.currentEvent = outer;
}

function callHandleEvent(listener: GuestValue, event: Event): void {
  const method = listener.get("handleEvent");
  if (!(method instanceof GuestValue) || !method.callable) throw new TypeError("The listener's handleEvent is not a function.");
  method.call(listener, event);
}
