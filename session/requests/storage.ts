// A session's storage, as the main thread and its worker each hold it.
import { MB } from "../../base/units.ts";
import type { StorageKind } from "../../engine/embedder.ts";

export type StorageAreas = Record<StorageKind, Map<string, Map<string, string>>>;

const MAX_CHARS = 50 * MB;

export function emptyStorage(): StorageAreas {
  return { local: new Map(), session: new Map(), indexed: new Map(), cache: new Map() };
}

export function storageArea(areas: StorageAreas, kind: StorageKind, origin: string): Map<string, string> {
  if (!areas[kind].has(origin)) {
    evictOldest(areas[kind]);
    areas[kind].set(origin, new Map());
  }
  return areas[kind].get(origin)!;
}

/** Each origin has its quota, but a page can make up origins. */
function evictOldest(byOrigin: Map<string, Map<string, string>>): void {
  let total = 0;
  for (const [origin, area] of [...byOrigin].reverse()) {
    for (const [key, value] of area) total += key.length + value.length;
    if (total > MAX_CHARS) byOrigin.delete(origin);
  }
}

/** A null value is a removal; a null key clears the area. */
export function changeStorage(area: Map<string, string>, key: string | null, value: string | null): void {
  if (key === null) area.clear();
  else if (value === null) area.delete(key);
  else area.set(key, value);
}
