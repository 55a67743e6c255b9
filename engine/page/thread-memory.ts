// What this thread holds, by V8's own count.
import { getHeapStatistics } from "node:v8";

/** Its heap, and what lies outside it: buffers, long strings and the memory of sandboxes. Garbage counts too. */
export function threadBytes(): number {
  const { used_heap_size: heap, external_memory: external } = getHeapStatistics();
  return heap + external;
}

/** V8 may abort the whole process when one thread's heap is full, so no limit may let a page near that. */
export function safeThreadBytes(): number {
  return getHeapStatistics().heap_size_limit / 2;
}

/** Collects garbage, in the hope of coming down to so many bytes. */
export function shrinkTo(bytes: number): void {
  collectGarbage();
  // V8 counts a buffer until the collection after the one that freed it.
  if (threadBytes() > bytes && getHeapStatistics().used_heap_size < bytes) collectGarbage();
}

/** V8 collects before it gives a heap profile. Without a flag, that is the cheapest way to have it do so at once. No port is opened. */
function collectGarbage(): void {
  if (!process.features.inspector) return;
  const session = new (process.getBuiltinModule("node:inspector").Session)();
  session.connect();
  session.post("HeapProfiler.startSampling", { samplingInterval: 2 ** 30 });
  session.post("HeapProfiler.stopSampling");
  session.disconnect();
}
