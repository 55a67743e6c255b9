// Puts `eval` and the function constructors out of a page's reach, while its Content-Security-Policy forbids them.
import { defineValue, getPrototypeOf, global, setPrototypeOf, type Callable } from "./intrinsics.ts";

const NativeProxy = Proxy;
const NativeEvalError = EvalError;
const nativeEval = global.eval as Callable;
const CONSTRUCTORS = [function () {}, async function () {}, function* () {}, async function* () {}].map(
  (sample) => getPrototypeOf(sample)!.constructor,
);
const MESSAGE = "Evaluating a string as JavaScript violates the page's Content Security Policy, which lacks 'unsafe-eval'.";

/** With null, the built-ins come back. */
export function guardEval(report: ((source: string) => void) | null): void {
  function refuse(source: unknown): never {
    report!(typeof source === "string" ? source : "");
    throw new NativeEvalError(MESSAGE);
  }
  function guarded<T extends object>(target: T, call: (args: unknown[]) => unknown): T {
    const traps = {
      __proto__: null,
      apply: (_: T, __: unknown, args: unknown[]) => call(args),
      construct: (_: T, args: unknown[]) => call(args),
    };
    return report ? new NativeProxy(target, traps as ProxyHandler<T>) : target;
  }
  defineValue(
    global,
    "eval",
    guarded(nativeEval, (args) => (typeof args[0] === "string" ? refuse(args[0]) : args[0])),
  );
  for (let at = 0; at < CONSTRUCTORS.length; at++) {
    const constructor = guarded(CONSTRUCTORS[at], (args) => refuse(args[args.length - 1]));
    defineValue(CONSTRUCTORS[at].prototype as object, "constructor", constructor, false, at === 0);
    // The others descend from `Function`, which would otherwise give the real one away.
    if (at === 0) defineValue(global, "Function", constructor);
    else setPrototypeOf(CONSTRUCTORS[at], global.Function as object);
  }
}
