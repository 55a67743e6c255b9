// Collects a worker's garbage while nobody is waiting for it. Left alone, V8 keeps it until the next page needs the room.
import { getHeapStatistics } from "node:v8";
import { MB } from "../../../base/units.ts";

/** Longer than the gap between two calls of a program, and shorter than a model's thought. */
const IDLE_MS = 250;
/** Long enough for a tab that is already waiting to arrive. */
const BETWEEN_TABS_MS = 5;
const WORTH_TRIMMING_BYTES = 4 * MB;
const MAX_REUSED_BYTES = 384 * MB;

/** Small enough for V8 to put in the young generation: 64 KB. */
const FILLER_LENGTH = 8192;

let timer: NodeJS.Timeout | undefined;
let trimmedBytes = 0;

function heldBytes(): number {
  const { total_physical_size: heap, external_memory: external } = getHeapStatistics();
  return heap + external;
}

export function cancelCollection(): void {
  clearTimeout(timer);
}

/** A session spends most of its life waiting for a model, and should be small meanwhile. */
export function trimWhenIdle(): void {
  cancelCollection();
  timer = setTimeout(() => void trim(), IDLE_MS);
}

async function trim(): Promise<void> {
  if (heldBytes() - trimmedBytes >= WORTH_TRIMMING_BYTES) await collectGarbage();
}

/** Runs `prepare`, then empties the young generation. Most pages fit in it, and are then read with no collection at all. */
export function makeRoomForNextTab(prepare: () => void): void {
  cancelCollection();
  timer = setTimeout(() => {
    prepare();
    // What survives one collection is still young, and leaves with the second.
    collectYoung();
    collectYoung();
  }, BETWEEN_TABS_MS);
}

/** Nothing but a flag lets a program ask for this, so it fills the young generation until V8 empties it. */
function collectYoung(): void {
  const filler: unknown[] = [];
  for (let before = 0, used; (used = getHeapStatistics().used_heap_size) > before; before = used) filler[0] = Array(FILLER_LENGTH);
}

/** A thread that a large page has swollen gives its memory back by ending. Garbage is no reason to: a new thread is slow. */
export async function isSwollen(): Promise<boolean> {
  if (heldBytes() > MAX_REUSED_BYTES) await collectGarbage();
  return heldBytes() > MAX_REUSED_BYTES;
}

/** The inspector's in-thread session is the one way to ask for a full collection without a flag. It opens no port. */
export async function collectGarbage(): Promise<void> {
  if (!process.features.inspector) return;
  const { Session } = await import("node:inspector/promises");
  const session = new Session();
  session.connect();
  await session.post("HeapProfiler.collectGarbage");
  session.disconnect();
  trimmedBytes = heldBytes();
}
