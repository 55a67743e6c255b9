// What browsers' script engines have, and QuickJS lacks or gets wrong.
import { apply, defineValue, global, isObject, uncurry, type Callable, type Dictionary, type NativeLookup } from "./intrinsics.ts";

const NativeError = Error;
const then = uncurry(Promise.prototype.then);
const resolved = Promise.resolve();
// Or `then` would ask a constructor that the page may have replaced.
defineValue(resolved, "constructor", undefined);

const errorStatics = {
  // https://v8.dev/docs/stack-trace-api
  captureStackTrace(target: object, above?: unknown): void {
    if (!isObject(target)) throw new TypeError("The value is not an object.");
    const frames = new NativeError().stack!.split("\n").slice(1);
    const skipped = typeof above === "function" ? frames.findIndex((frame) => frame.startsWith(`    at ${above.name} (`)) + 1 : 0;
    defineValue(target, "stack", frames.slice(skipped).join("\n"));
  },
};

const arrayStatics = {
  // https://tc39.es/proposal-array-from-async/
  async fromAsync(this: unknown, items: Dictionary, map: unknown = undefined, receiver: unknown = undefined): Promise<unknown> {
    if (map !== undefined && typeof map !== "function") throw new TypeError("The mapper is not a function.");
    const result = typeof this === "function" && this.prototype ? new (this as ArrayConstructor)() : [];
    const isIterable = (items[Symbol.asyncIterator] ?? items[Symbol.iterator]) != null;
    let length = 0;
    for await (const item of (isIterable ? items : Array.from(items as never)) as unknown[]) {
      defineValue(result, length, map ? await apply(map, receiver, [item, length]) : item, true);
      length++;
    }
    result.length = length;
    return result;
  },
};

const { asIntN } = BigInt;
const toBigInt = BigInt;

const bigIntStatics = {
  /** QuickJS's own gives a negative number for some, such as `asUintN(64, -1n)`. */
  asUintN(bits: number, value: bigint): bigint {
    const width = +bits || 0;
    const signed = asIntN(width, value);
    return signed < 0n ? signed + (1n << toBigInt(width - (width % 1))) : signed;
  },
};

const { isNaN } = Number;
const timeOf = uncurry(Date.prototype.getTime);

/** Pages take the name of the zone from between the brackets. */
function nameZones(zoneNameAt: (time: number) => string): void {
  for (const name of ["toString", "toTimeString"] as const) {
    const textOf = uncurry(Date.prototype[name]);
    const methods = {
      [name](this: Date): string {
        const time = timeOf(this);
        return isNaN(time) ? textOf(this) : `${textOf(this)} (${zoneNameAt(time)})`;
      },
    };
    defineValue(Date.prototype, name, methods[name]);
  }
}

/** Gives helpers for the host. */
export function completeLanguage(native: NativeLookup): Dictionary {
  const reportError = native("reportError");
  // https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#microtask-queuing
  const queueMicrotask = (callback: Callable): void => {
    if (typeof callback !== "function") throw new TypeError("Failed to execute 'queueMicrotask': the callback is not a function.");
    then(resolved, () => {
      try {
        callback();
      } catch (error) {
        reportError(error);
      }
    });
  };
  defineValue(queueMicrotask, "name", "queueMicrotask", false, false);
  defineValue(global, "queueMicrotask", queueMicrotask, true);
  defineValue(Error, "captureStackTrace", errorStatics.captureStackTrace);
  defineValue(Error, "stackTraceLimit", 10, true);
  defineValue(BigInt, "asUintN", bigIntStatics.asUintN);
  nameZones(native("zoneNameAt"));
  defineValue(Array, "fromAsync", arrayStatics.fromAsync);
  for (const name of ["dispose", "asyncDispose"]) defineValue(Symbol, name, Symbol(`Symbol.${name}`), false, false, false);
  return { enqueueMicrotask: queueMicrotask };
}
