// Instantiates the pinned QuickJS build directly. Its own loader is asynchronous, and keeps the clock and the
// memory out of reach. The one-letter names are that build's: the build refuses any other.
import { EXPORT_NAMES } from "../../../generated/quickjs.ts";
import { ScriptsStopped } from "../../webidl/guest-value.ts";
import { readAsset } from "../assets.ts";
import { giveBackMemory, takeMemory } from "./memory.ts";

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
}

const NO_SUCH_CALL = 52;

/** V8 shares the machine code of equal modules between threads. */
let compiled: WebAssembly.Module | null = null;

export interface Instance {
  exports: Exports;
  memory: WebAssembly.Memory;
  runConstructors(): void;
  /** Passes the memory on to a later instance. No call into this one may be open, and any later call throws. */
  release(): void;
}

function refuseCall(): never {
  throw new ScriptsStopped();
}

export function instantiate(host: Imports): Instance {
  const memory = takeMemory();
  const view = (): DataView => new DataView(memory.buffer);
  function abort(): never {
    throw new Error("QuickJS aborted.");
  }
  function localTime(seconds: bigint, result: number): void {
    // QuickJS reads `tm_gmtoff` alone.
    view().setInt32(result + 36, -60 * new Date(Number(seconds) * 1000).getTimezoneOffset(), true);
  }
  function clockTime(_clock: number, _precision: bigint, result: number): number {
    view().setBigInt64(result, BigInt(Math.floor(host.now() * 1000)) * 1000n, true);
    return 0;
  }
  function environmentSizes(count: number, bytes: number): number {
    for (const address of [count, bytes]) view().setInt32(address, 0, true);
    return 0;
  }
  const nothing = (): number => 0;
  const unsupported = (): number => NO_SUCH_CALL;

  compiled ??= new WebAssembly.Module(readAsset("quickjs.wasm"));
  // prettier-ignore
  const { exports } = new WebAssembly.Instance(compiled, { a: {
    a: memory, b: abort, c: unsupported, d: unsupported, e: nothing, f: environmentSizes, g: host.normalizeModule, h: host.loadModule,
    i: host.shouldInterrupt, j: nothing, k: host.growTo, l: nothing, m: localTime, n: nothing, o: unsupported, p: host.now,
    q: clockTime, r: abort, s: abort, t: host.callFunction, u: host.freeFunction,
  } });
  const named = Object.fromEntries(Object.entries(EXPORT_NAMES).map(([name, minified]) => [name, exports[minified]])) as Exports;
  function release(): void {
    for (const name of Object.keys(named)) named[name as keyof Exports] = refuseCall;
    giveBackMemory(memory);
  }
  return { exports: named, memory, runConstructors: exports.v, release };
}
