import { LayoutCache } from "./cache.ts";
import type { Box } from "./tree/box.ts";

/** Keeps what `make` gives for a box until something in that box changes. */
export function untilChanged<Value>(make: (box: Box) => Value): (box: Box) => Value {
  const kept = new WeakMap<LayoutCache, Value>();
  return (box) => {
    const cache = (box.cache ??= new LayoutCache());
    let value = kept.get(cache);
    if (value === undefined) kept.set(cache, (value = make(box)));
    return value;
  };
}
