// How much of its quota an area uses: its keys and values together, in UTF-16 code units.

type Area = ReadonlyMap<string, string>;

const usageByArea = new WeakMap<Area, number>();

const sizeOf = (key: string, value: string | null | undefined): number => (typeof value === "string" ? key.length + value.length : 0);

/** An area is counted only until a change to it has been recorded. */
export function usageOf(area: Area): number {
  return usageByArea.get(area) ?? [...area].reduce((total, [key, value]) => total + sizeOf(key, value), 0);
}

export function recordUsage(area: Area, usage: number): void {
  usageByArea.set(area, usage);
}

/** What a change would add. A null value is a removal. */
export function growthBy(area: Area, key: string, value: string | null): number {
  return sizeOf(key, value) - sizeOf(key, area.get(key));
}
