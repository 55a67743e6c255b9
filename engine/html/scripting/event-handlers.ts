// https://html.spec.whatwg.org/multipage/webappapis.html#event-handler-attributes
import { ELEMENT_HANDLERS, WINDOW_HANDLERS } from "../../generated/handler-names.ts";
import type { Element } from "../../dom/element.ts";
import type { EventTarget } from "../../dom/events/event-target.ts";
import type { Event } from "../../dom/events/event.ts";
import { isElement, isHtml } from "../../dom/node-types.ts";
import { reportBlockedScript } from "../../security/violations.ts";
import { GuestValue, reportingExceptions } from "../../webidl/guest-value.ts";
import { PlatformObject } from "../../webidl/platform-object.ts";
import { BeforeUnloadEvent } from "../events/navigation-events.ts";
import { ErrorEvent } from "../events/error-event.ts";

export interface EventHandlerSlot {
  /** What a script assigned, or an attribute's text that has not been compiled yet. */
  value: GuestValue | PlatformObject | { source: string; element: Element } | null;
  listener: (event: Event) => void;
}

const FORWARDED_BY_BODY = new Set([...WINDOW_HANDLERS, "onblur", "onerror", "onfocus", "onload", "onresize", "onscroll"]);

// https://html.spec.whatwg.org/multipage/webappapis.html#determining-the-target-of-an-event-handler
function handlerTarget(target: EventTarget, name: string): EventTarget | null {
  return (isHtml(target, "body") || isHtml(target, "frameset")) && FORWARDED_BY_BODY.has(name) ? target.nodeDocument.defaultView : target;
}

export function getHandler(owner: EventTarget, name: string): unknown {
  const target = handlerTarget(owner, name);
  const slot = target?.eventHandlers?.get(name);
  return slot ? currentValue(target!, name, slot) : null;
}

export function setHandler(owner: EventTarget, name: string, value: EventHandlerSlot["value"]): void {
  const target = handlerTarget(owner, name);
  if (!target) return;
  const type = eventTypeOf(name);
  const slot = target.eventHandlers?.get(name);
  if (slot && value) slot.value = value;
  else if (slot) {
    target.eventHandlers!.delete(name);
    target.removeEventListener(type, slot.listener);
  } else if (value) {
    const listener = (event: Event): void => runHandler(event, name);
    (target.eventHandlers ??= new Map()).set(name, { value, listener });
    target.addEventListener(type, listener);
  }
}

export function handlerAttributeChanged(element: Element, name: string, source: string | null): void {
  if (element.namespaceURI === null || !(ELEMENT_HANDLERS.has(name) || handlerTarget(element, name) !== element)) return;
  setHandler(element, name, source === null ? null : { source, element });
}

function eventTypeOf(name: string): string {
  const [, kind, phase] = name.match(/^onwebkit(animation|transition)(\w+)$/) ?? [];
  const capital = (word: string): string => word[0].toUpperCase() + word.slice(1);
  return kind ? `webkit${capital(kind)}${capital(phase)}` : name.slice(2);
}

// https://html.spec.whatwg.org/multipage/webappapis.html#getting-the-current-value-of-the-event-handler
function currentValue(target: EventTarget, name: string, slot: EventHandlerSlot): unknown {
  const { value } = slot;
  if (!value || value instanceof GuestValue || value instanceof PlatformObject) return value;
  const document = value.element.nodeDocument;
  const window = document.defaultView;
  if (!window?.scriptingEnabled) return null;

  const form = (value.element as { form?: EventTarget | null }).form;
  const objects = isElement(target) ? [document, ...(isHtml(form, "form") ? [form] : []), target] : [];
  const parameters = name === "onerror" && target === window ? "event, source, lineno, colno, error" : "event";
  slot.value = null;
  if (!window.enforcer.allowsInline("script-src-attr", value.source, value.element)) return reportBlockedScript(window);
  slot.value = reportingExceptions(window, () => window.agent.compileHandler(window, name, parameters, value.source, objects)) ?? null;
  return slot.value;
}

// https://html.spec.whatwg.org/multipage/webappapis.html#the-event-handler-processing-algorithm
function runHandler(event: Event, name: string): void {
  const target = event.currentTarget!;
  const handler = getHandler(target, name);
  if (!(handler instanceof GuestValue) || !handler.callable) return;
  const outerEvent = handler.scope.currentEvent;
  if (!target.relevantScope) handler.scope.currentEvent = event;
  if (event instanceof ErrorEvent && event.type === "error" && target === target.relevantScope) {
    if (handler.invoke(target, event.message, event.filename, event.lineno, event.colno, event.error) === true) event.preventDefault();
  } else if (event instanceof BeforeUnloadEvent && name === "onbeforeunload") {
    const reason = handler.invoke(target, event) ?? null;
    if (reason !== null) event.preventDefault();
    if (typeof reason === "string") event.returnValue ||= reason;
  } else if (handler.invoke(target, event) === false) event.preventDefault();
  handler.scope.currentEvent = outerEvent;
}
