// https://drafts.csswg.org/css-flexbox/#resolve-flexible-lengths
import { EPSILON, sumOf } from "../geometry.ts";
import type { FlexItem } from "./item.ts";

/** Each round freezes at least one item, and a page can arrange for it to be only one. */
const MAX_ROUNDS = 32;

/** Sets each item's `size`. `room` is the line's, less its gaps. */
export function resolveFlexibleLengths(items: readonly FlexItem[], room: number): void {
  for (const item of items) item.size = item.hypothetical;
  const spare = (): number => room - sumOf(items, (item) => item.size + item.mainMargins);
  if (Math.abs(spare()) < EPSILON) return;
  const grows = spare() > 0;
  const factorOf = (item: FlexItem): number => (grows ? item.grow : item.shrink);
  const weightOf = (item: FlexItem): number => (grows ? item.grow : item.shrink * (item.base - item.mainFrame));
  let flexible = items.filter((item) => factorOf(item) > 0 && (grows ? item.base <= item.hypothetical : item.base >= item.hypothetical));
  let initial: number | undefined;

  for (let round = 0; flexible.length > 0 && round < MAX_ROUNDS; round++) {
    for (const item of flexible) item.size = item.base;
    const remaining = spare();
    const allowed = (initial ??= remaining) * sumOf(flexible, factorOf);
    const free = sumOf(flexible, factorOf) < 1 && Math.abs(allowed) < Math.abs(remaining) ? allowed : remaining;
    const weights = sumOf(flexible, weightOf);
    const violations = flexible.map((item) => {
      const target = item.base + (weights > 0 ? (free * weightOf(item)) / weights : 0);
      return (item.size = item.clamp(target)) - target;
    });
    const total = sumOf(violations, (violation) => violation);
    flexible = Math.abs(total) < EPSILON ? [] : flexible.filter((_, at) => Math.sign(violations[at]) !== Math.sign(total));
  }
}
