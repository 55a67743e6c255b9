// Compiling is most of what a large bundle costs, and a session meets the same bundles on every page of a site.
import { hash } from "node:crypto";
import { LRUCache } from "lru-cache";
import { MB } from "../../base/units.ts";
import type { Handle } from "./handle.ts";
import type { Slot } from "./quickjs/heap.ts";
import type { Realm } from "./realm.ts";
import type { Sandbox } from "./sandbox.ts";

/** Below this, compiling costs little more than the bookkeeping. */
const LEAST_CACHED_LENGTH = 4096;
const CACHE_BYTES = 32 * MB;
/** Bytecode holds each function's source, and comes to several times the script's length. */
const MOST_UNSAVED_LENGTH = CACHE_BYTES / 4;

/** One for the thread. */
const cache = new LRUCache<string, Uint8Array>({ maxSize: CACHE_BYTES, sizeCalculation: (bytes) => bytes.length || 1 });

/** Compiles one sandbox's scripts, through the cache. */
export class CachingCompiler {
  private readonly sandbox: Sandbox;
  private readonly unsaved = new Map<string, Handle>();
  private unsavedLength = 0;

  constructor(sandbox: Sandbox) {
    this.sandbox = sandbox;
  }

  /**
   * Compiles a script, or a module with all that it imports, without running it.
   * An entry serves only the page origin and the script origin that made it: bytecode is trusted as source is not,
   * and the time of a hit would tell one site what another had loaded.
   */
  compile({ scope }: Realm, source: string, name: string, isModule: boolean): Slot {
    const { machine } = this.sandbox;
    if (source.length < LEAST_CACHED_LENGTH) return machine.compile(source, name, isModule);
    const key = [scope.traversable.document.origin, scope.securityOrigin, isModule, hash("sha256", source, "base64"), name].join(" ");
    const cached = cache.get(key);
    if (cached) return machine.readBytecode(cached);

    const compiled = machine.compile(source, name, isModule);
    // A module cannot be written once it has run.
    if (isModule) cache.set(key, machine.writeBytecode(compiled));
    else if ((this.unsavedLength += source.length) <= MOST_UNSAVED_LENGTH) this.unsaved.set(key, this.sandbox.hold(compiled));
    return compiled;
  }

  /** Call as the page ends. Writing takes time, and memory that a sandbox never gives back. */
  save(): void {
    const { sandbox } = this;
    for (const [key, script] of this.unsaved) {
      const { top } = sandbox.heap;
      cache.set(key, sandbox.machine.writeBytecode(script.push(sandbox)));
      sandbox.machine.unwind(top);
    }
  }
}
