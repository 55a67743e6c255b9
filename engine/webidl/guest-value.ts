import type { GlobalScope } from "../html/scripting/global-scope.ts";

/**
 * An object, function, symbol or bigint of the page's, held by the host: a callback, or an `any` or `object` argument.
 * Primitives and platform objects never come as one; they come as themselves.
 */
export abstract class GuestValue {
  /** The global scope whose script handed the value over. */
  abstract readonly scope: GlobalScope;
  abstract readonly callable: boolean;
  abstract readonly constructible: boolean;

  /** Two handles may stand for one value, so `===` will not do. */
  abstract is(other: unknown): boolean;

  // These run page code, and throw a GuestError when it throws.
  abstract get(name: string): unknown;
  abstract set(name: string, value: unknown): void;
  abstract call(thisArgument: unknown, ...args: unknown[]): unknown;
  abstract construct(...args: unknown[]): unknown;
  abstract toString(): string;
  /** Converts to a Web IDL type, for members that take `any` or `object` and look closer. */
  abstract convert(type: "sequence<DOMString>" | "sequence<any>" | "double" | "BufferSource"): unknown;

  /** Calls back as the platform does: an exception is reported, and the result is then undefined. */
  invoke(thisArgument: unknown, ...args: unknown[]): unknown {
    return reportingExceptions(this.scope, () => this.call(thisArgument, ...args));
  }
}

/** Something that page code threw. If it reaches the bridge, the page catches the same value. */
export class GuestError {
  readonly value: unknown;

  constructor(value: unknown) {
    this.value = value;
  }
}

export function reportingExceptions<T>(scope: GlobalScope, work: () => T, isMuted = false): T | undefined {
  try {
    return work();
  } catch (error) {
    scope.reportException(error, isMuted);
    return undefined;
  }
}

/** Thrown in place of running code once a page's scripts have been stopped. Nobody is told of it twice. */
export class ScriptsStopped extends GuestError {
  constructor() {
    super(undefined);
  }
}
