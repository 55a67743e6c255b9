// A running function's `caller` and `arguments`. Ext JS finds a method's parent by the first, and ASP.NET an event by both.
import { defineProperty, getOwnPropertyDescriptor, getterOf, type Callable, type NativeLookup } from "./intrinsics.ts";

/** It throws for a strict function. */
const check = getterOf(Function.prototype, "caller");
const { set } = getOwnPropertyDescriptor(Function.prototype, "caller")!;

export function reflectFunctions(native: NativeLookup): void {
  const callerOf = native<(callee: unknown) => Callable | undefined>("callerOf");
  const argumentsOf = native<(callee: unknown) => unknown[] | undefined>("argumentsOf");
  const getters = {
    caller(this: unknown): Callable | null {
      check(this);
      const caller = callerOf(this);
      // A script's top level is a function to QuickJS.
      return caller && getOwnPropertyDescriptor(caller, "name")?.value !== "<eval>" ? caller : null;
    },
    arguments(this: unknown): unknown {
      check(this);
      const values = argumentsOf(this);
      return values ? { ...values, length: values.length, callee: this } : null;
    },
  };
  for (const name of ["caller", "arguments"] as const) defineProperty(Function.prototype, name, { get: getters[name], set });
}
