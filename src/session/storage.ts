// A session's local and session storage, as the main thread and its worker each hold it.
import type { StorageKind } from "../engine/embedder.ts";

export type StorageAreas = Record<StorageKind, Map<string, Map<string, string>>>;

export function emptyStorage(): StorageAreas {
  return { local: new Map(), session: new Map() };
}

export function storageArea(areas: StorageAreas, kind: StorageKind, origin: string): Map<string, string> {
  const area = areas[kind].get(origin) ?? new Map<string, string>();
  areas[kind].set(origin, area);
  return area;
}

/** A null value is a removal; a null key clears the area. */
export function changeStorage(area: Map<string, string>, key: string | null, value: string | null): void {
  if (key === null) area.clear();
  else if (value === null) area.delete(key);
  else area.set(key, value);
}
