// Collects a worker's garbage while nobody is waiting for it. Left alone, V8 keeps it until the next page needs the room.
import { getHeapSpaceStatistics, getHeapStatistics } from "node:v8";
import { MB } from "../../../base/units.ts";
import { stopInlining } from "./optimizer.ts";
import { askV8 } from "./own-inspector.ts";

/** Longer than the gap between two calls of a program, and shorter than a model's thought. */
const IDLE_MS = 250;
/** Long enough for a tab that is already waiting to arrive. */
const BETWEEN_TABS_MS = 5;
const WORTH_TRIMMING_BYTES = 4 * MB;
const MAX_REUSED_BYTES = 384 * MB;
/** What reading a large page allocates. */
const PAGE_BYTES = 20 * MB;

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
  await stopInlining();
  if (heldBytes() - trimmedBytes >= WORTH_TRIMMING_BYTES) await collectGarbage();
}

/** Runs `prepare`, then empties the young generation if it is short of room. Most pages are then read with no collection. */
export function makeRoomForNextTab(prepare: () => void): void {
  cancelCollection();
  timer = setTimeout(() => {
    void stopInlining();
    prepare();
    if (youngRoom() >= PAGE_BYTES) return;
    // What survives one collection is still young, and leaves with the second.
    collectYoung();
    collectYoung();
  }, BETWEEN_TABS_MS);
}

const youngRoom = (): number => getHeapSpaceStatistics().find(({ space_name }) => space_name === "new_space")?.space_available_size ?? 0;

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

export async function collectGarbage(): Promise<void> {
  await askV8("HeapProfiler.collectGarbage");
  trimmedBytes = heldBytes();
}
