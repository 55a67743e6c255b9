// Tracks grow to hold their items. https://drafts.csswg.org/css-grid/#algo-content
import { sumOf } from "../geometry.ts";
import type { Span } from "./template.ts";
import type { Track, Tracks } from "./tracks.ts";

/** Items that span more tracks than this, on average, would take quadratic time. The widest of them are left out. */
const TRACKS_PER_ITEM = 200;

/** What an item asks of its tracks, margins included. */
export interface Demand {
  readonly minContent: number;
  readonly maxContent: number;
  /** The minimum contribution, unless the automatic minimum applies. */
  readonly minimum: number;
  /** Whether its minimum is `auto` and may follow its content. */
  readonly hasAutomaticMinimum: boolean;
}

export interface Contribution {
  readonly span: Span;
  readonly demand: Demand;
}

/** A demand on several tracks, or on a flexible one, less the gaps between them. */
export interface Claim {
  readonly tracks: readonly Track[];
  readonly length: number;
  readonly isFlexible: boolean;
  minimum: number;
  minContent: number;
  maxContent: number;
}

/** Gives the claims on flexible tracks. */
export function resolveIntrinsicSizes(tracks: Tracks, contributions: readonly Contribution[]): Claim[] {
  const spanning: Contribution[] = [];
  for (const contribution of contributions) {
    const { start, end } = contribution.span;
    const track = tracks.list[tracks.indexAt(start)];
    if (end - start === 1 && track.max !== "flex") fitSingle(track, contribution.demand);
    else spanning.push(contribution);
  }
  for (const track of tracks.list) track.limit = Math.max(track.limit, track.base);

  const claims = claimsOf(tracks, spanning);
  const [rigid, flexible] = [claims.filter((claim) => !claim.isFlexible), claims.filter((claim) => claim.isFlexible)];
  for (let start = 0, end = 0; start < rigid.length; start = end) {
    while (rigid[end]?.length === rigid[start].length) end++;
    growBaseSizes(rigid.slice(start, end));
    growLimits(rigid.slice(start, end));
  }
  growBaseSizes(flexible);
  for (const track of tracks.list) if (track.limit === Infinity) track.limit = track.base;
  return flexible;
}

// https://drafts.csswg.org/css-grid/#algo-single-span-items
function fitSingle(track: Track, demand: Demand): void {
  const { min, max } = track;
  const minimum = minimumOf(demand, min === "auto", max === "fixed" ? track.limit : Infinity);
  if (min !== "fixed")
    track.base = Math.max(track.base, min === "auto" ? minimum : min === "min-content" ? demand.minContent : demand.maxContent);
  if (max === "fixed") return;
  const wanted = max === "min-content" ? demand.minContent : Math.min(demand.maxContent, track.fitLimit);
  track.limit = track.limit === Infinity ? wanted : Math.max(track.limit, wanted);
}

// https://drafts.csswg.org/css-grid/#min-size-auto
function minimumOf({ minimum, minContent, hasAutomaticMinimum }: Demand, tracksAllowIt: boolean, fixedLimit: number): number {
  return hasAutomaticMinimum && tracksAllowIt ? Math.max(minimum, Math.min(minContent, fixedLimit)) : minimum;
}

/** The narrowest first. Items that span the same tracks make one claim. */
function claimsOf(all: Tracks, contributions: Contribution[]): Claim[] {
  const claims = new Map<number, Claim & { allowsAutomatic: boolean; fixedLimit: number }>();
  const lengthOf = ({ span }: Contribution): number => span.end - span.start;
  let tracksLeft = contributions.length * TRACKS_PER_ITEM + all.list.length;
  for (const { span, demand } of contributions.sort((a, b) => lengthOf(a) - lengthOf(b))) {
    const [first, end, length] = [all.indexAt(span.start), all.indexAt(span.end), span.end - span.start];
    const [key, gaps] = [first * (all.list.length + 1) + end, all.gap * (length - 1)];
    let claim = claims.get(key);
    if (!claim) {
      if ((tracksLeft -= end - first) < 0) break;
      const tracks = all.list.slice(first, end);
      const isFlexible = tracks.some(({ max }) => max === "flex");
      const allowsAutomatic = tracks.some(({ min }) => min === "auto") && (length === 1 || !isFlexible);
      const fixedLimit = gaps + sumOf(tracks, ({ max, limit, count }) => (max === "fixed" ? limit * count : Infinity));
      claims.set(key, (claim = { tracks, length, isFlexible, allowsAutomatic, fixedLimit, minimum: 0, minContent: 0, maxContent: 0 }));
    }
    claim.minimum = Math.max(claim.minimum, minimumOf(demand, claim.allowsAutomatic, claim.fixedLimit) - gaps);
    claim.minContent = Math.max(claim.minContent, demand.minContent - gaps);
    claim.maxContent = Math.max(claim.maxContent, demand.maxContent - gaps);
  }
  return [...claims.values()];
}

/** One step of https://drafts.csswg.org/css-grid/#algo-spanning-items */
interface Step {
  readonly size: "minimum" | "minContent" | "maxContent";
  affects(track: Track): boolean;
  growsPastLimit(track: Track): boolean;
}

const hasIntrinsicMax = (track: Track): boolean => track.hasIntrinsicMax;
const hasMaxContentMax = ({ max }: Track): boolean => max === "max-content" || max === "auto";

const BASE_STEPS: Step[] = [
  { size: "minimum", affects: ({ min }) => min !== "fixed", growsPastLimit: hasIntrinsicMax },
  { size: "minContent", affects: ({ min }) => min === "min-content" || min === "max-content", growsPastLimit: hasIntrinsicMax },
  { size: "maxContent", affects: ({ min }) => min === "max-content", growsPastLimit: hasMaxContentMax },
];
const LIMIT_STEPS: Step[] = [
  { size: "minContent", affects: hasIntrinsicMax, growsPastLimit: hasIntrinsicMax },
  { size: "maxContent", affects: hasMaxContentMax, growsPastLimit: hasMaxContentMax },
];

function growBaseSizes(claims: readonly Claim[]): void {
  for (const step of BASE_STEPS) {
    for (const track of plan(
      claims,
      step,
      ({ base }) => base,
      ({ limit }) => limit,
    )) {
      track.base += track.plannedIncrease;
      track.limit = Math.max(track.limit, track.base);
      track.plannedIncrease = -1;
    }
  }
}

function growLimits(claims: readonly Claim[]): void {
  const sizeOf = ({ base, limit }: Track): number => (limit === Infinity ? base : limit);
  for (const step of LIMIT_STEPS) {
    for (const track of plan(claims, step, sizeOf, (each) => (each.isInfinitelyGrowable ? Infinity : each.limit))) {
      track.isInfinitelyGrowable = track.limit === Infinity && step.size === "minContent";
      track.limit = sizeOf(track) + track.plannedIncrease;
      track.plannedIncrease = -1;
    }
  }
}

/** https://drafts.csswg.org/css-grid/#extra-space. Gives the tracks that have a planned increase. */
function plan(claims: readonly Claim[], step: Step, sizeOf: (track: Track) => number, limitOf: (track: Track) => number): Track[] {
  const planned: Track[] = [];
  const fitLimitOf = (track: Track): number => (step.size === "maxContent" || LIMIT_STEPS.includes(step) ? track.fitLimit : Infinity);
  for (const claim of claims) {
    const affected = claim.tracks.filter((track) => step.affects(track) && (!claim.isFlexible || track.max === "flex"));
    if (affected.length === 0) continue;
    const space = Math.max(0, claim[step.size] - sumOf(claim.tracks, (track) => sizeOf(track) * track.count));
    const flexSum = sumOf(affected, ({ flex, count }) => flex * count);
    for (const track of affected) track.increase = flexSum > 0 ? (space * track.flex) / flexSum : 0;
    if (flexSum === 0) {
      const left = shareEqually(space, affected, (track) => Math.min(limitOf(track), fitLimitOf(track)) - sizeOf(track));
      const growing = affected.filter(step.growsPastLimit);
      shareEqually(
        left,
        growing.length > 0 ? growing : affected,
        (track) => (LIMIT_STEPS.includes(step) ? track.fitLimit : Infinity) - sizeOf(track),
      );
    }
    for (const track of affected) {
      if (track.plannedIncrease < 0) planned.push(track);
      track.plannedIncrease = Math.max(track.plannedIncrease, track.increase);
    }
  }
  return planned;
}

/** Adds to each track's `increase`, up to its headroom. Gives the space that is left. */
export function shareEqually(space: number, tracks: readonly Track[], headroomOf: (track: Track) => number): number {
  if (space <= 0) return 0;
  const takers = tracks.map((track) => ({ track, room: Math.max(0, headroomOf(track) - track.increase) }));
  let count = sumOf(tracks, (track) => track.count);
  for (const { track, room } of takers.sort((a, b) => (a.room === b.room ? 0 : a.room - b.room))) {
    const share = Math.max(0, Math.min(room, space / count));
    track.increase += share;
    space -= share * track.count;
    count -= track.count;
  }
  return space;
}
