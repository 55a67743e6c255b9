import { addToGroup } from "../../../base/groups.ts";
import type { EventHandlerSlot } from "../../html/scripting/event-handlers.ts";
import type { GlobalScope } from "../../html/scripting/global-scope.ts";
import { DOMException } from "../../webidl/dom-exception.ts";
import { GuestValue } from "../../webidl/guest-value.ts";
import { PlatformObject } from "../../webidl/platform-object.ts";
import type { AbortSignal } from "../abort/abort-signal.ts";
import { isNode } from "../node-types.ts";
import { dispatchAsIs } from "./dispatch.ts";
import type { Event } from "./event.ts";

/** A page's function or `handleEvent` object, or a function of the engine's. */
export type ListenerCallback = GuestValue | ((event: Event) => void);

export interface Listener {
  callback: ListenerCallback;
  capture: boolean;
  passive: boolean;
  once: boolean;
  removed: boolean;
}

export interface ListenerOptions {
  capture?: boolean;
  passive?: boolean;
  once?: boolean;
  signal?: AbortSignal;
}

const PASSIVE_BY_DEFAULT = new Set(["touchstart", "touchmove", "wheel", "mousewheel"]);

// https://dom.spec.whatwg.org/#interface-eventtarget
export class EventTarget extends PlatformObject {
  /** By event type. An `onclick` handler or attribute has its place here too. */
  listeners: Map<string, Listener[]> | null = null;
  declare eventHandlers: Map<string, EventHandlerSlot> | undefined;

  /** The global scope that this belongs to, where it knows. */
  get relevantScope(): GlobalScope | null {
    return null;
  }

  /** Whether the engine may yet fire an event at this by itself. While it may, the listeners are kept even if no script holds it. */
  get hasPendingActivity(): boolean {
    return false;
  }

  parentForEvent(_event: Event): EventTarget | null {
    return null;
  }

  // https://dom.spec.whatwg.org/#eventtarget-activation-behavior
  hasActivationBehavior(): boolean {
    return false;
  }

  preActivate(): void {}
  activate(_event: Event): void {}
  cancelActivation(): void {}

  hasListener(type: string): boolean {
    return this.listeners?.has(type) ?? false;
  }

  addEventListener(type: string, callback: ListenerCallback | null, options: ListenerOptions | boolean = false): void {
    const { capture = false, once = false, passive, signal } = typeof options === "boolean" ? { capture: options } : options;
    if (!callback || signal?.aborted || this.findListener(type, callback, capture)) return;
    const listener = { callback, capture, once, passive: passive ?? isPassiveByDefault(this, type), removed: false };
    this.listeners ??= new Map();
    addToGroup(this.listeners, type, listener);
    this.relevantScope?.listenerAdded(this, type);
    signal?.onAbort(() => this.dropListener(type, listener));
  }

  removeEventListener(type: string, callback: ListenerCallback | null, options: ListenerOptions | boolean = false): void {
    const listener = callback && this.findListener(type, callback, typeof options === "boolean" ? options : (options.capture ?? false));
    if (listener) this.dropListener(type, listener);
  }

  dropListener(type: string, listener: Listener): void {
    if (listener.removed) return;
    listener.removed = true;
    const others = this.listeners?.get(type)?.filter((each) => each !== listener) ?? [];
    if (others.length) this.listeners!.set(type, others);
    else this.listeners?.delete(type);
  }

  dispatchEvent(event: Event): boolean {
    if (event.isDispatching || !event.isInitialized) {
      throw new DOMException("The event is being dispatched, or was never initialised.", "InvalidStateError");
    }
    event.isTrusted = false;
    return dispatchAsIs(this, event);
  }

  private findListener(type: string, callback: ListenerCallback, capture: boolean): Listener | undefined {
    const isSame = (other: ListenerCallback): boolean => (callback instanceof GuestValue ? callback.is(other) : callback === other);
    return this.listeners?.get(type)?.find((listener) => listener.capture === capture && isSame(listener.callback));
  }
}

// https://dom.spec.whatwg.org/#default-passive-value
function isPassiveByDefault(target: EventTarget, type: string): boolean {
  if (!PASSIVE_BY_DEFAULT.has(type)) return false;
  if (!isNode(target)) return target === target.relevantScope;
  const document = target.nodeDocument;
  return target === document || target === document.documentElement || target === document.bodyElement;
}
