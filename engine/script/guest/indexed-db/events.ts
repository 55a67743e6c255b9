// Brings the package's own event targets nearer to the DOM's.
import { IDBRequest } from "fake-indexeddb";
import { apply, getPrototypeOf, isObject, type Callable, type Dictionary } from "../intrinsics.ts";
import { host } from "./host.ts";
import { noteProgress } from "./tasks.ts";

interface Listener {
  type: string;
  capture: boolean;
  given: unknown;
  callback: Callable;
}

interface Target {
  listeners: Listener[];
  addEventListener(type: string, callback: unknown, options?: unknown): void;
  removeEventListener(type: string, callback: unknown, options?: unknown): void;
  dispatchEvent(event: object): boolean;
}

const captures = (options: unknown): boolean => Boolean(isObject(options) ? options.capture : options);

function indexOf({ listeners }: Target, type: string, given: unknown, options: unknown): number {
  return listeners.findIndex((each) => each.type === type && each.given === given && each.capture === captures(options));
}

export function mendEventTargets(): void {
  const prototype = getPrototypeOf(IDBRequest.prototype) as Target;
  const { dispatchEvent } = prototype;

  prototype.addEventListener = function addEventListener(type, given, options) {
    const { once, signal } = (isObject(options) ? options : {}) as { once?: boolean; signal?: AbortSignal };
    if (!given || signal?.aborted || indexOf(this, type, given, options) >= 0) return;
    const remove = (): void => this.removeEventListener(type, given, options);
    const callback = (event: unknown): unknown => {
      if (once) remove();
      return typeof given === "function" ? apply(given, this, [event]) : ((given as Dictionary).handleEvent as Callable)(event);
    };
    this.listeners.push({ type, capture: captures(options), given, callback });
    signal?.addEventListener("abort", remove);
  };

  // The package's removes the last listener when it finds none.
  prototype.removeEventListener = function removeEventListener(type, given, options) {
    const index = indexOf(this, type, given, options);
    if (index >= 0) this.listeners.splice(index, 1);
  };

  // The package throws what listeners threw, to abort a transaction. For other events nothing would catch it.
  prototype.dispatchEvent = function (event) {
    noteProgress();
    try {
      return apply(dispatchEvent, this, [event]);
    } catch (error) {
      if (!(error instanceof AggregateError)) throw error;
      for (const each of error.errors) host.reportError(each);
      if ((this as { transaction?: unknown }).transaction) throw error;
      return true;
    }
  };
}
