// One QuickJS runtime in its own wasm instance. It runs code and takes calls, and knows nothing of the web.
import { randomFillSync } from "node:crypto";
import { HOOK_IDS, REJECTION_TRACKER } from "../../generated/quickjs.ts";
import { ScriptsStopped } from "../../webidl/guest-value.ts";
import { type Heap, OutOfMemory, SCRATCH_BYTES, type Slot } from "./heap.ts";
import { restoreImage, type Roots } from "./image.ts";
import * as layout from "./layout.ts";
import { TAG_EXCEPTION, TAG_INT, VALUE_BYTES } from "./layout.ts";
import { WASM_PAGE_BYTES } from "./memory.ts";
import type { Exports, Imports } from "./module.ts";
import { SwappableInstance } from "./swappable-instance.ts";
import { Values } from "./values.ts";

export type StopReason = "time" | "memory" | "crash" | "ended";

export interface MachineHost {
  /** Runs a native function, and gives its result, or 0 for undefined. */
  callNative(id: number, context: number, receiver: Slot, argumentCount: number, firstArgument: Slot): Slot;
  nativeFreed(id: number): void;
  /** The value that the guest is to catch for something that a native function threw. */
  errorToGuest(error: unknown): Slot;
  /** What the host is to catch for something that the guest threw. */
  errorToHost(thrown: Slot): unknown;
  trackRejection(context: number, promise: Slot, reason: Slot, isHandled: boolean): void;
  parseDate(text: Slot): Slot;
  /** `exec`, for a regular expression with more groups than QuickJS can tell apart. */
  execManyGroups(context: number, expression: Slot, text: Slot): Slot;
  moduleSource(context: number, name: string): string;
  resolveModule(context: number, base: string, specifier: string): string;
  isOverdue(): boolean;
  mayGrow(bytes: number): boolean;
  now(): number;
  /** In seconds. */
  utcOffsetAt(time: number): number;
  stopped(reason: StopReason, cause?: unknown): void;
}

/** With a worker's stack of 64 MB this makes deep recursion an error that the page can catch. */
const GUEST_STACK_BYTES = 2_000_000;
const GROWTH_BYTES = 8 * 1024 * 1024;
const CALLS_BETWEEN_CHECKS = 64;
const EVAL_MODULE = 1;
const EVAL_COMPILE_ONLY = 1 << 5;
/** The runtime counts 8 bytes an allocation, so this is some 250,000 of them before it first looks for cycles. */
const FIRST_GC_THRESHOLD = 2_000_000;

/**
 * Once stopped, it never runs again: `ScriptsStopped` is thrown through the wasm frames, which leaves them unfit for use.
 * Results are pushed on the heap's scratch stack.
 */
export class Machine {
  readonly instance: SwappableInstance;
  readonly heap: Heap;
  readonly exports: Exports;
  readonly values: Values;
  isStopped = false;
  /** The context in which values are made. */
  context = 0;
  private readonly host: MachineHost;
  private nativeCalls = 0;

  constructor(host: MachineHost) {
    this.host = host;
    const imports: Imports = {
      callFunction: (context, receiver, count, first, id) => this.callNative(id, context, receiver, count, first),
      freeFunction: (_, id) => host.nativeFreed(id),
      shouldInterrupt: () => (this.isStopped || host.isOverdue() ? this.fail("time") : 0),
      loadModule: (_, context, name) => this.answerWithText(context, () => host.moduleSource(context, this.heap.readText(name))),
      normalizeModule: (_, context, base, name) =>
        this.answerWithText(context, () => host.resolveModule(context, this.heap.readText(base), this.heap.readText(name))),
      growTo: (bytes) => this.growTo(bytes >>> 0),
      now: () => host.now(),
      utcOffsetAt: (time) => host.utcOffsetAt(time),
    };
    this.instance = new SwappableInstance(imports, (error) => this.fail("crash", error));
    this.exports = this.instance.exports;
    this.heap = this.instance.heap;
    this.values = new Values(this);
  }

  /** Starts from nothing. Only the build does. */
  boot(): Pick<Roots, "runtime" | "scratch"> {
    const { exports, heap } = this;
    this.instance.current!.runConstructors();
    const runtime = (heap.runtime = exports.QTS_NewRuntime());
    const scratch = heap.allocate(SCRATCH_BYTES);
    heap.useScratch(scratch);
    exports.QTS_RuntimeSetMaxStackSize(runtime, GUEST_STACK_BYTES);
    exports.QTS_RuntimeEnableInterruptHandler(runtime);
    exports.QTS_RuntimeEnableModuleLoader(runtime, 1);
    heap.words[(runtime + layout.RUNTIME_REJECTION_TRACKER) >> 2] = REJECTION_TRACKER;
    return { runtime, scratch };
  }

  restore(): Roots {
    const { heap } = this;
    const roots = this.instance.current!.roots ?? restoreImage(heap.bytes);
    heap.runtime = roots.runtime;
    heap.useScratch(roots.scratch);
    heap.words[(roots.runtime + layout.RUNTIME_GC_THRESHOLD) >> 2] = FIRST_GC_THRESHOLD;
    randomFillSync(heap.bytes, roots.randomState, 8);
    return roots;
  }

  get memoryBytes(): number {
    return this.heap.bytes.length;
  }

  stop(reason: StopReason, cause?: unknown): void {
    if (this.isStopped) return;
    this.isStopped = true;
    this.host.stopped(reason, cause);
  }

  fail(reason: StopReason, cause?: unknown): never {
    this.stop(reason, cause);
    throw new ScriptsStopped();
  }

  /** Use this, and never the heap's own, in a `finally`. */
  unwind(top: number): void {
    if (!this.isStopped) this.heap.unwind(top);
  }

  newContext(): number {
    return this.exports.QTS_NewContext(this.heap.runtime, 0) || this.fail("memory");
  }

  /** Gives up the reference that `newContext` gave. The context lasts while any of its functions does. */
  releaseContext(context: number): void {
    this.exports.QTS_FreeContext(context);
  }

  evaluate(source: string, name: string, isModule = false): Slot {
    return this.evaluateWith(source, name, isModule ? EVAL_MODULE : 0);
  }

  /** A compiled module is known to its context by `name` from then on. A compiled script is for `runCompiled`. */
  compile(source: string, name: string, isModule: boolean): Slot {
    return this.evaluateWith(source, name, EVAL_COMPILE_ONLY | (isModule ? EVAL_MODULE : 0));
  }

  runCompiled(script: Slot): Slot {
    const { heap } = this;
    // The call takes over a reference.
    heap.retain(heap.tag(script), heap.payload(script));
    return this.rawResult(this.enter(this.exports.JS_EvalFunction, this.context, heap.bytes.readBigInt64LE(script) as never, 0));
  }

  writeBytecode(compiled: Slot): Uint8Array<ArrayBuffer> {
    const { top } = this.heap;
    const bytes = this.values.readArrayBuffer(this.result(this.enter(this.exports.QTS_bjson_encode, this.context, compiled, 0)));
    this.unwind(top);
    return bytes;
  }

  readBytecode(bytes: Uint8Array): Slot {
    return this.readBytecodeAt(this.heap.allocateBytes(bytes), bytes.length);
  }

  /** Frees the bytes. */
  readBytecodeAt(address: number, length: number): Slot {
    const { top } = this.heap;
    const box = this.enter(this.exports.QTS_bjson_decode, this.context, this.values.arrayBufferAt(address, length), 0);
    this.unwind(top);
    return this.result(box);
  }

  private evaluateWith(source: string, name: string, flags: number): Slot {
    const { heap, exports } = this;
    const size = Buffer.byteLength(source);
    const [code, file] = [heap.allocateText(source, size), heap.allocateText(name)];
    const box = this.enter(exports.QTS_Eval, this.context, code, size, file, 0, flags);
    exports.free(code);
    exports.free(file);
    return this.result(box);
  }

  call(callee: Slot, receiver: Slot, args: readonly Slot[]): Slot {
    const { heap } = this;
    // The list of addresses goes above the stack's top. QuickJS copies it before anything else can be pushed.
    if (args.length * 4 > SCRATCH_BYTES / 2) throw new RangeError("Too many arguments");
    const list = heap.top;
    for (let index = 0; index < args.length; index += 2) heap.pushOwned(args[index + 1] ?? 0, args[index]);
    heap.top = list;
    return this.result(this.enter(this.exports.QTS_Call, this.context, callee, receiver, args.length, list));
  }

  get(object: Slot, name: string): Slot {
    return this.result(this.enter(this.exports.QTS_GetProp, this.context, object, this.heap.pushString(name)));
  }

  getIndex(object: Slot, index: number): Slot {
    return this.result(this.enter(this.exports.QTS_GetPropNumber, this.context, object, index));
  }

  /** For a new array or object. A setter that the page put on a prototype sees the value instead. */
  initialize(object: Slot, key: Slot, value: Slot): void {
    this.enter(this.exports.QTS_SetProp, this.context, object, key, value);
  }

  get hasJobs(): boolean {
    return this.exports.QTS_IsJobPending(this.heap.runtime) !== 0;
  }

  /** Runs some microtasks. Throws what one of them threw. */
  runJobs(count: number): void {
    const outcome = this.heap.pushBoxed(this.enter(this.exports.QTS_ExecutePendingJob, this.heap.runtime, count, 0));
    if (this.heap.tag(outcome) !== TAG_INT && this.heap.tag(outcome) !== layout.TAG_FLOAT) throw this.host.errorToHost(outcome);
  }

  /** The runtime collects when an object is made past its threshold. */
  collectCycles(): void {
    this.heap.words[(this.heap.runtime + layout.RUNTIME_GC_THRESHOLD) >> 2] = 0;
    this.values.newObject();
  }

  /** Pushes what a `QTS_` function gave, or throws what it threw. */
  result(box: number): Slot {
    if (box === 0) this.fail("memory");
    if (this.heap.tag(box) !== TAG_EXCEPTION) return this.heap.pushBoxed(box);
    const thrown = this.heap.pushBoxed(this.exports.QTS_ResolveException(this.context, box));
    this.exports.free(box);
    throw this.host.errorToHost(thrown);
  }

  /** Every export that can run page code is called through here. */
  private enter(exported: Exports["QTS_Eval"], a: number, b: number, c: number, d = 0, e = 0, f = 0): number {
    if (this.isStopped) throw new ScriptsStopped();
    try {
      return exported(a, b, c, d, e, f);
    } catch (error) {
      return this.fail(error instanceof OutOfMemory ? "memory" : "crash", error);
    }
  }

  /** QuickJS's own functions give a whole value, as a bigint, where the package's give a box. */
  private rawResult(value: number): Slot {
    const box = this.heap.allocate(VALUE_BYTES);
    this.heap.bytes.writeBigInt64LE(BigInt(value), box);
    return this.result(box);
  }

  private callNative(id: number, context: number, receiver: Slot, count: number, first: Slot): number {
    if (this.isStopped) throw new ScriptsStopped();
    // QuickJS asks about the time by counting its own steps, which are few in a loop of slow host calls.
    if (++this.nativeCalls % CALLS_BETWEEN_CHECKS === 0 && this.host.isOverdue()) this.fail("time");
    const { heap } = this;
    const { top } = heap;
    let box = 0;
    try {
      const result =
        id < HOOK_IDS.trackRejection ? this.host.callNative(id, context, receiver, count, first) : this.runHook(id, context, first);
      if (result !== 0) box = heap.box(result);
    } catch (error) {
      box = this.throwInGuest(context, error);
    }
    if (this.isStopped) throw new ScriptsStopped();
    if (heap.top !== top) heap.unwind(top);
    return box;
  }

  /** See patches/hooks.mjs. */
  private runHook(id: number, context: number, first: Slot): Slot {
    const [second, third] = [first + VALUE_BYTES, first + 2 * VALUE_BYTES];
    if (id === HOOK_IDS.parseDate) return this.host.parseDate(first);
    if (id === HOOK_IDS.execManyGroups) return this.host.execManyGroups(context, first, second);
    this.host.trackRejection(context, first, second, this.heap.payload(third) !== 0);
    return 0;
  }

  private throwInGuest(context: number, error: unknown): number {
    if (error instanceof OutOfMemory || this.isStopped) this.fail("memory");
    return this.exports.QTS_Throw(context, this.host.errorToGuest(error));
  }

  private answerWithText(context: number, answer: () => string): number {
    const { top } = this.heap;
    try {
      // The text ends at a NUL. The only places where source may hold one take this escape for it.
      return this.heap.allocateText(answer().replaceAll("\0", "\\x00"));
    } catch (error) {
      this.exports.free(this.throwInGuest(context, error));
      return 0;
    } finally {
      this.unwind(top);
    }
  }

  private growTo(bytes: number): boolean {
    const extra = Math.ceil(Math.max(bytes - this.memoryBytes, GROWTH_BYTES) / WASM_PAGE_BYTES);
    if (!this.host.mayGrow(extra * WASM_PAGE_BYTES)) this.fail("memory");
    this.instance.current!.memory.grow(extra);
    this.heap.refreshViews();
    return true;
  }
}
