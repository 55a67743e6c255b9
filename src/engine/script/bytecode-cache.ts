// Compiling is most of what a large bundle costs, and a session meets the same bundles on every page of a site.
import { hash } from "node:crypto";
import { LRUCache } from "lru-cache";
import { MB } from "../units.ts";
import type { Slot } from "./quickjs/heap.ts";
import type { Realm } from "./realm.ts";

/** Below this, compiling costs little more than the bookkeeping. */
const LEAST_CACHED_LENGTH = 4096;

const cache = new LRUCache<string, Uint8Array>({ maxSize: 32 * MB, sizeCalculation: (bytes) => bytes.length || 1 });

/**
 * Compiles a script, or a module with all that it imports, without running it.
 * An entry serves only the page origin and the script origin that made it: bytecode is trusted as source is not,
 * and the time of a hit would tell one site what another had loaded.
 */
export function compileCached({ sandbox: { machine }, scope }: Realm, source: string, name: string, isModule: boolean): Slot {
  if (source.length < LEAST_CACHED_LENGTH) return machine.compile(source, name, isModule);
  const key = [scope.page.document.origin, scope.securityOrigin, isModule, hash("sha256", source, "base64"), name].join(" ");
  const cached = cache.get(key);
  if (cached) return machine.readBytecode(cached);
  const compiled = machine.compile(source, name, isModule);
  cache.set(key, machine.writeBytecode(compiled));
  return compiled;
}
