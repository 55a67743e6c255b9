import { ScriptsStopped } from "../../webidl/guest-value.ts";
import { Heap } from "./heap.ts";
import { instantiate, type Exports, type Imports, type Instance } from "./module.ts";
import { SwapFile } from "./swap.ts";

/** A wasm instance that can sleep on disk. `exports` and `heap` stay the same objects throughout, and touching either wakes it. */
export class SwappableInstance {
  readonly exports: Exports;
  readonly heap: Heap;
  /** Null while it sleeps, and once it is released. */
  current: Instance | null;
  private readonly imports: Imports;
  private readonly failToWake: (error: unknown) => never;
  private swap: SwapFile | null = null;

  constructor(imports: Imports, failToWake: (error: unknown) => never) {
    this.imports = imports;
    this.failToWake = failToWake;
    this.current = instantiate(imports);
    this.exports = { ...this.current.exports };
    this.heap = new Heap(this.exports, this.current.memory);
  }

  get isAsleep(): boolean {
    return this.swap !== null;
  }

  /** Puts the memory on disk until it is next touched, and says whether it did. No call into the guest may be open. */
  sleep(): boolean {
    if (!this.current) return false;
    try {
      this.swap = new SwapFile(this.heap.bytes);
    } catch {
      // With no room on the disk it stays awake.
      return false;
    }
    this.current = null;
    this.heap.standIn(() => this.wake());
    this.replaceExports(
      (name) =>
        (...args) => (this.wake(), this.exports[name](...args)),
    );
    return true;
  }

  wake(): void {
    const { swap } = this;
    if (!swap) return;
    try {
      const { memory, exports } = (this.current = instantiate(this.imports, swap.length));
      swap.restore(new Uint8Array(memory.buffer));
      this.heap.useMemory(memory);
      Object.assign(this.exports, exports);
    } catch (error) {
      this.release();
      this.failToWake(error);
    }
    swap.close();
    this.swap = null;
  }

  /** Call once the machine has stopped, and only if no call into the guest is open. */
  release(): void {
    this.swap?.close();
    this.current?.release();
    this.current = this.swap = null;
    this.heap.dropMemory();
    this.replaceExports(() => refuseCall);
  }

  private replaceExports(make: (name: keyof Exports) => Exports[keyof Exports]): void {
    for (const name of Object.keys(this.exports) as (keyof Exports)[]) this.exports[name] = make(name);
  }
}

function refuseCall(): never {
  throw new ScriptsStopped();
}
