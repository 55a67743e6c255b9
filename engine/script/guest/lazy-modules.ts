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
  wasm: { globals: ["WebAssembly"] },
  temporal: { globals: ["Temporal"] },
  "url-pattern": { globals: ["URLPattern"] },
  intl: { globals: ["Intl"] },
  streams: { globals: STREAM_NAMES.split(/\s+/), helpers: ["streamFrom", "readStream", "teeStream", "isStreamUsed"] },
  "indexed-db": { globals: ["indexedDB", ...IDB_NAMES.split(" ").map((name) => `IDB${name}`)] },
};

/** By module: methods of the language that QuickJS lacks, or has without locales. The module gives each as "Type.method". */
const METHODS = {
  intl: `Number.toLocaleString BigInt.toLocaleString Date.toLocaleString Date.toLocaleDateString Date.toLocaleTimeString
    String.localeCompare String.toLocaleLowerCase String.toLocaleUpperCase`,
  temporal: "Date.toTemporalInstant",
  "byte-text": "Uint8Array.setFromBase64 Uint8Array.setFromHex Uint8Array.toBase64 Uint8Array.toHex",
};
const STATIC_METHODS = { "byte-text": "Uint8Array.fromBase64 Uint8Array.fromHex" };

const NativeFunction = Function;

/** Defines the globals, and gives the helpers. */
export function defineLazyModules(native: NativeLookup): Dictionary {
  const evaluate = native<(name: string) => { install(native: NativeLookup, compiler: FunctionConstructor): Dictionary }>("lazyModule");
  const loaded: Record<string, Dictionary> = create(null);
  const load = (module: string): Dictionary => (loaded[module] ??= evaluate(module).install(native, NativeFunction));

  const helpers: Dictionary = {};
  for (const module in MODULES) {
    for (const name of MODULES[module].globals ?? []) defineLazily(global, name, () => load(module)[name]);
    for (const name of MODULES[module].helpers ?? [])
      helpers[name] = (...args: unknown[]) => apply(load(module)[name] as Callable, undefined, args);
  }
  const defineMethods = (module: string, methods: string, holderOf: (type: Callable) => object): void => {
    for (const path of methods.split(/\s+/)) {
      const [type, name] = path.split(".");
      const { [name]: method } = {
        [name](this: unknown, ...args: unknown[]): unknown {
          return apply(load(module)[path] as Callable, this, args);
        },
      };
      defineValue(holderOf(global[type] as Callable), name, method);
    }
  };
  for (const [module, methods] of Object.entries(METHODS)) defineMethods(module, methods, (type) => type.prototype);
  for (const [module, methods] of Object.entries(STATIC_METHODS)) defineMethods(module, methods, (type) => type);
  return helpers;
}
