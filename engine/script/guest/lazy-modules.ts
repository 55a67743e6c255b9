// The parts of the platform that are JavaScript in the sandbox. Each is compiled when a page first touches it.
import { apply, create, defineLazily, defineValue, global, type Callable, type Dictionary, type NativeLookup } from "./intrinsics.ts";

const IDB_NAMES = "Cursor CursorWithValue Database Factory Index KeyRange ObjectStore OpenDBRequest Request Transaction VersionChangeEvent";
const STREAM_NAMES = `ReadableStream ReadableStreamDefaultReader ReadableStreamBYOBReader ReadableStreamDefaultController
  ReadableByteStreamController ReadableStreamBYOBRequest WritableStream WritableStreamDefaultWriter WritableStreamDefaultController
  TransformStream TransformStreamDefaultController ByteLengthQueuingStrategy CountQueuingStrategy TextDecoderStream TextEncoderStream
  CompressionStream DecompressionStream`;

/** By module: the globals that it gives, and the helpers that the host may ask of it. */
const MODULES: Record<string, { globals?: string[]; helpers?: string[] }> = {
  clone: { helpers: ["serialize", "deserialize"] },
  "many-groups": { helpers: ["execManyGroups"] },
  intl: { globals: ["Intl"] },
  streams: { globals: STREAM_NAMES.split(/\s+/), helpers: ["streamFrom", "readStream", "teeStream", "isStreamUsed"] },
  "indexed-db": { globals: ["indexedDB", ...IDB_NAMES.split(" ").map((name) => `IDB${name}`)] },
};

/** Methods of the language that QuickJS has without locales. The `intl` module gives each as "Type.method". */
const LOCALE_METHODS = {
  Number: ["toLocaleString"],
  BigInt: ["toLocaleString"],
  Date: ["toLocaleString", "toLocaleDateString", "toLocaleTimeString"],
  String: ["localeCompare"],
};

/** Defines the globals, and gives the helpers. */
export function defineLazyModules(native: NativeLookup): Dictionary {
  const evaluate = native<(name: string) => { install(native: NativeLookup): Dictionary }>("lazyModule");
  const loaded: Record<string, Dictionary> = create(null);
  const load = (module: string): Dictionary => (loaded[module] ??= evaluate(module).install(native));

  const helpers: Dictionary = {};
  for (const module in MODULES) {
    for (const name of MODULES[module].globals ?? []) defineLazily(global, name, () => load(module)[name]);
    for (const name of MODULES[module].helpers ?? [])
      helpers[name] = (...args: unknown[]) => apply(load(module)[name] as Callable, undefined, args);
  }
  for (const [type, methods] of Object.entries(LOCALE_METHODS)) {
    for (const name of methods) {
      const { [name]: method } = {
        [name](this: unknown, ...args: unknown[]): unknown {
          return apply(load("intl")[`${type}.${name}`] as Callable, this, args);
        },
      };
      defineValue((global[type] as { prototype: object }).prototype, name, method);
    }
  }
  return helpers;
}
