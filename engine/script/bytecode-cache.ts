// Compiling is most of what a large bundle costs, and a session meets the same bundles on every page of a site.
import { hash } from "node:crypto";
import { MB } from "../../base/units.ts";
import type { CodeCache } from "../embedder.ts";
import { ENGINE_HASH } from "../generated/quickjs.ts";
import type { Handle } from "./handle.ts";
import type { Slot } from "./quickjs/heap.ts";
import type { Realm } from "./realm.ts";
import type { Sandbox } from "./sandbox.ts";

/** Below this, compiling costs little more than the bookkeeping. */
const LEAST_CACHED_LENGTH = 4096;
/** Bytecode holds each function's source, and comes to several times the script's length. */
const MOST_UNSAVED_LENGTH = 16 * MB;

interface Code {
  source: string;
  name: string;
  isModule: boolean;
  /** Whether it may be written to disk. */
  isStorable: boolean;
}

/** Compiles one sandbox's scripts, through the embedder's cache. */
export class CachingCompiler {
  private readonly sandbox: Sandbox;
  private readonly unsaved = new Map<string, { script: Handle; isStorable: boolean }>();
  private unsavedLength = 0;

  constructor(sandbox: Sandbox) {
    this.sandbox = sandbox;
  }

  /**
   * Compiles a script, or a module with all that it imports, without running it.
   * An entry serves only the page origin and the script origin that made it: bytecode is trusted as source is not,
   * and the time of a hit would tell one site what another had loaded.
   */
  compile(realm: Realm, { source, name, isModule, isStorable }: Code): Slot {
    const { sandbox } = this;
    const { machine } = sandbox;
    const { traversable, securityOrigin, page } = realm.scope;
    const cache = page.embedder.codeCache;
    if (source.length < LEAST_CACHED_LENGTH) return machine.compile(source, name, isModule);
    const key = [ENGINE_HASH, traversable.document.origin, securityOrigin, isModule, this.hashOf(source), name].join(" ");
    const cached = this.readCached(cache, key);
    if (cached) return cached;

    const compiled = machine.compile(source, name, isModule);
    // A module cannot be written once it has run, and a frame's script would keep its realm alive.
    if (isModule || realm !== sandbox.firstRealm) cache.set(key, machine.writeBytecode(compiled), isStorable);
    else if ((this.unsavedLength += source.length) <= MOST_UNSAVED_LENGTH)
      this.unsaved.set(key, { script: sandbox.hold(compiled), isStorable });
    return compiled;
  }

  /** By way of the sandbox's memory. Node would set aside three bytes for each character, and the C library would keep them. */
  private hashOf(source: string): string {
    const { heap, machine } = this.sandbox;
    const size = Buffer.byteLength(source);
    const address = heap.allocateText(source, size);
    const digest = hash("sha256", heap.bytes.subarray(address, address + size), "base64");
    machine.exports.free(address);
    return digest;
  }

  /** Straight into the sandbox's memory: a buffer on the way would cost as much as half of the reading. */
  private readCached(cache: CodeCache, key: string): Slot | undefined {
    const { heap, machine } = this.sandbox;
    let address = 0;
    const bytecode = cache.get(key, (length) => {
      address = heap.allocate(length);
      return heap.bytes.subarray(address, address + length);
    });
    if (bytecode) return machine.readBytecodeAt(address, bytecode.length);
    machine.exports.free(address);
    return undefined;
  }

  /** Call as the page ends. Writing takes time, and memory that a sandbox never gives back. */
  save(cache: CodeCache): void {
    const { sandbox } = this;
    for (const [key, { script, isStorable }] of this.unsaved) {
      const { top } = sandbox.heap;
      cache.set(key, sandbox.machine.writeBytecode(script.push(sandbox)), isStorable);
      sandbox.machine.unwind(top);
    }
  }
}
