// https://drafts.csswg.org/css-grid/#algo-track-sizing
import { maxOf, sumOf } from "../geometry.ts";
import { resolveIntrinsicSizes, shareEqually, type Claim, type Contribution } from "./intrinsic-tracks.ts";
import type { Track, Tracks } from "./tracks.ts";

/** Without a size to fill, the tracks take their max-content size. Gives the min-content size of them all. */
export function sizeTracks(tracks: Tracks, contributions: readonly Contribution[], size: number | null): number {
  const claims = resolveIntrinsicSizes(tracks, contributions);
  const minContent = tracks.total;
  maximize(tracks, size === null ? null : size - minContent);
  expandFlexible(tracks, claims, size);
  return minContent;
}

// https://drafts.csswg.org/css-grid/#algo-grow-tracks
function maximize({ list }: Tracks, free: number | null): void {
  const growing = list.filter(({ base, limit }) => limit > base);
  for (const track of growing) track.increase = free === null ? track.limit - track.base : 0;
  shareEqually(free ?? 0, growing, ({ base, limit }) => limit - base);
  for (const track of growing) track.base += track.increase;
}

// https://drafts.csswg.org/css-grid/#algo-flex-tracks
function expandFlexible({ list, gap, count }: Tracks, claims: readonly Claim[], size: number | null): void {
  const flexible = list.filter(({ flex }) => flex > 0);
  if (flexible.length === 0) return;
  const fraction =
    size === null
      ? Math.max(
          maxOf(flexible, ({ base, flex }) => base / Math.max(1, flex)),
          maxOf(claims, ({ tracks, maxContent }) => sizeOfFraction(tracks, maxContent)),
        )
      : sizeOfFraction(list, size - gap * (count - 1));
  for (const track of flexible) track.base = Math.max(track.base, fraction * track.flex);
}

// https://drafts.csswg.org/css-grid/#algo-find-fr-size
function sizeOfFraction(tracks: readonly Track[], space: number): number {
  const flexible = tracks.filter(({ flex }) => flex > 0).sort((a, b) => b.base * a.flex - a.base * b.flex);
  let left = space - sumOf(tracks, ({ flex, base, count }) => (flex > 0 ? 0 : base * count));
  let flexSum = sumOf(flexible, ({ flex, count }) => flex * count);
  for (const { base, flex, count } of flexible) {
    if ((left / Math.max(1, flexSum)) * flex >= base) return left / Math.max(1, flexSum);
    left -= base * count;
    flexSum -= flex * count;
  }
  return 0;
}

// https://drafts.csswg.org/css-grid/#algo-stretch
export function stretchAutomaticTracks(tracks: Tracks, size: number): void {
  const free = size - tracks.total;
  if (free <= 0) return;
  const automatic = tracks.list.filter(({ max }) => max === "auto");
  const count = sumOf(automatic, (track) => track.count);
  for (const track of automatic) track.base += free / count;
}
