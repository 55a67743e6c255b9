// Instantiates the pinned QuickJS build directly. Its own loader is asynchronous, and keeps the clock and the
// memory out of reach. The one-letter names are that build's: the build refuses any other.
import { EXPORT_NAMES } from "../../generated/quickjs.ts";
import { readAsset } from "../assets.ts";
import { restoreImage, type Roots } from "./image.ts";
import { giveBackMemory, takeMemory, WASM_PAGE_BYTES } from "./memory.ts";

export type Exports = Record<keyof typeof EXPORT_NAMES, (...args: number[]) => number>;

/** What the C code calls. Numbers are addresses in its memory. */
export interface Imports {
  callFunction(context: number, receiver: number, argumentCount: number, firstArgument: number, id: number): number;
  freeFunction(runtime: number, id: number): void;
  shouldInterrupt(): number;
  loadModule(runtime: number, context: number, name: number): number;
  normalizeModule(runtime: number, context: number, base: number, name: number): number;
  growTo(bytes: number): boolean;
  now(): number;
  utcOffsetAt(time: number): number;
}

const NO_SUCH_CALL = 52;

/** V8 shares the machine code of equal modules between threads. */
let compiled: WebAssembly.Module | undefined;
let wasNeeded = false;

/** Takes the module from another thread, if that has one. */
export function useCompiled(module: WebAssembly.Module | undefined): void {
  compiled = module;
}

export interface Instance {
  exports: Exports;
  memory: WebAssembly.Memory;
  /** Set if the memory already holds the image. */
  roots: Roots | null;
  runConstructors(): void;
  /** Passes the memory on to a later instance. No call into this one may be open, or follow. */
  release(): void;
}

/** Made ahead, and bound to its host when it is taken. */
let spare: { instance: Instance; host: Imports } | null = null;

/** Has the next sandbox's instance ready, if this thread has needed one before. */
export function prepareInstance(): void {
  if (spare || !wasNeeded) return;
  const host = {} as Imports;
  spare = { host, instance: create(host) };
  spare.instance.roots = restoreImage(new Uint8Array(spare.instance.memory.buffer));
}

/** With `emptyBytes`, its memory is that long and all zeros. */
export function instantiate(host: Imports, emptyBytes?: number): Instance {
  if (!spare || emptyBytes) {
    const instance = create(host);
    if (emptyBytes) instance.memory.grow((emptyBytes - instance.memory.buffer.byteLength) / WASM_PAGE_BYTES);
    return instance;
  }
  const { instance } = spare;
  Object.assign(spare.host, host);
  spare = null;
  return instance;
}

function create(host: Imports): Instance {
  const memory = takeMemory();
  const view = (): DataView => new DataView(memory.buffer);
  function abort(): never {
    throw new Error("QuickJS aborted.");
  }
  function localTime(seconds: bigint, result: number): void {
    // QuickJS reads `tm_gmtoff` alone.
    view().setInt32(result + 36, host.utcOffsetAt(Number(seconds) * 1000), true);
  }
  function environmentSizes(count: number, bytes: number): number {
    for (const address of [count, bytes]) view().setInt32(address, 0, true);
    return 0;
  }
  const nothing = (): number => 0;
  const unsupported = (): number => NO_SUCH_CALL;

  wasNeeded = true;
  compiled ??= new WebAssembly.Module(readAsset("quickjs.wasm"));
  // prettier-ignore
  const { exports } = new WebAssembly.Instance(compiled, { a: {
    a: memory, b: abort, c: unsupported, d: unsupported, e: nothing, f: environmentSizes, j: nothing, l: nothing, m: localTime, n: nothing,
    o: unsupported, q: abort, r: abort,
    g: (runtime: number, context: number, base: number, name: number) => host.normalizeModule(runtime, context, base, name),
    h: (runtime: number, context: number, name: number) => host.loadModule(runtime, context, name),
    i: () => host.shouldInterrupt(),
    k: (bytes: number) => host.growTo(bytes),
    p: () => host.now(),
    s: (context: number, receiver: number, count: number, first: number, id: number) => host.callFunction(context, receiver, count, first, id),
    t: (runtime: number, id: number) => host.freeFunction(runtime, id),
  } });
  const named = Object.fromEntries(Object.entries(EXPORT_NAMES).map(([name, minified]) => [name, exports[minified]])) as Exports;
  return { exports: named, memory, roots: null, runConstructors: exports.u, release: () => giveBackMemory(memory) };
}
