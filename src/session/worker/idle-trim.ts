// A session spends most of its life waiting for a model. V8 would keep the garbage of the last call all that while.
import { getHeapStatistics } from "node:v8";
import { MB } from "../../engine/units.ts";

/** Longer than the gap between two calls of a program, and shorter than a model's thought. */
const IDLE_MS = 250;
const WORTH_TRIMMING_BYTES = 4 * MB;
const MAX_REUSED_BYTES = 384 * MB;

let timer: NodeJS.Timeout | undefined;
let trimmedBytes = 0;

function heldBytes(): number {
  const { total_physical_size: heap, external_memory: external } = getHeapStatistics();
  return heap + external;
}

export function cancelTrim(): void {
  clearTimeout(timer);
}

export function trimWhenIdle(): void {
  cancelTrim();
  timer = setTimeout(() => void trim(), IDLE_MS);
}

async function trim(): Promise<void> {
  if (heldBytes() - trimmedBytes >= WORTH_TRIMMING_BYTES) await collectGarbage();
}

/** A thread that a large page has swollen gives its memory back by ending. Garbage is no reason to: a new thread is slow. */
export async function isSwollen(): Promise<boolean> {
  if (heldBytes() > MAX_REUSED_BYTES) await collectGarbage();
  return heldBytes() > MAX_REUSED_BYTES;
}

/** The inspector's in-thread session is the one way to ask for a full collection without a flag. It opens no port. */
async function collectGarbage(): Promise<void> {
  if (!process.features.inspector) return;
  const { Session } = await import("node:inspector/promises");
  const session = new Session();
  session.connect();
  await session.post("HeapProfiler.collectGarbage");
  session.disconnect();
  trimmedBytes = heldBytes();
}
