// Which page code is calling. The bridge keeps this up to date.
import type { GlobalScope } from "../html/scripting/global-scope.ts";
import type { Window } from "../html/window/window.ts";

export const calling: {
  /** The global scope that the called function or constructor belongs to. */
  current: GlobalScope | null;
  /** The global scope of the script that made the call. */
  incumbent: GlobalScope | null;
} = { current: null, incumbent: null };

/** For constructors, static members and other code that only a script reaches. */
export function currentScope(): GlobalScope {
  if (!calling.current) throw new Error("No script is running.");
  return calling.current;
}

/** For members that are exposed to windows alone. */
export function currentWindow(): Window {
  return currentScope() as Window;
}

/** Runs engine code that constructs objects for a scope, while no script is calling. */
export function inScope<T>(scope: GlobalScope, work: () => T): T {
  const outer = calling.current;
  calling.current = scope;
  try {
    return work();
  } finally {
    calling.current = outer;
  }
}
