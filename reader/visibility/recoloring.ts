// Filters and blend modes change the colours of a box and of all within it, and not those behind it.
import type { Rgba } from "../../base/color.ts";
import type { PageNode, Styled } from "../page/page-node.ts";

/** Gives the colour on the screen for one that is painted. */
export type Recoloring = (color: Rgba) => Rgba;

/** From 0 to 1. */
type Channels = number[];

/** A page may nest filters without end. Past this many, their outcome is not worked out. */
export const MAX_FILTERS = 16;
const FILTER = /(brightness|contrast|invert|grayscale|saturate|sepia|hue-rotate)\(([^()]*)\)/g;
const SEPIA = [
  [0.393, 0.769, 0.189],
  [0.349, 0.686, 0.168],
  [0.272, 0.534, 0.131],
];
const LUMINANCE = [0.213, 0.715, 0.072];
const HUE_SINES = [
  [-0.213, -0.715, 0.928],
  [0.143, 0.14, -0.283],
  [-0.787, 0.715, 0.072],
];

const weighed = (weights: number[], channels: Channels): number => weights.reduce((sum, weight, at) => sum + weight * channels[at], 0);
const between = (from: number, to: number, share: number): number => from + (to - from) * share;
const clamped = (channel: number): number => Math.min(1, Math.max(0, channel));
const channelsOf = (color: Rgba): Channels => color.slice(0, 3).map((channel) => channel / 255);
const colorOf = ([red, green, blue]: Channels, alpha: number): Rgba => [red * 255, green * 255, blue * 255, alpha];

// https://drafts.fxtf.org/filter-effects/#ShorthandEquivalents
const FILTERS: Record<string, (amount: number, all: Channels, at: number) => number> = {
  brightness: (amount, all, at) => all[at] * amount,
  contrast: (amount, all, at) => between(0.5, all[at], amount),
  invert: (amount, all, at) => between(all[at], 1 - all[at], clamped(amount)),
  grayscale: (amount, all, at) => between(all[at], weighed(LUMINANCE, all), clamped(amount)),
  saturate: (amount, all, at) => between(weighed(LUMINANCE, all), all[at], amount),
  sepia: (amount, all, at) => between(all[at], weighed(SEPIA[at], all), clamped(amount)),
  "hue-rotate": (angle, all, at) =>
    between(weighed(LUMINANCE, all), all[at], Math.cos(angle)) + Math.sin(angle) * weighed(HUE_SINES[at], all),
};

const hardLight = (ground: number, own: number): number => (own <= 0.5 ? 2 * ground * own : 1 - 2 * (1 - ground) * (1 - own));

// https://drafts.fxtf.org/compositing/#blendingseparable
const BLENDS: Record<string, ((ground: number, own: number) => number) | undefined> = {
  multiply: (ground, own) => ground * own,
  screen: (ground, own) => ground + own - ground * own,
  overlay: (ground, own) => hardLight(own, ground),
  darken: Math.min,
  lighten: Math.max,
  "color-dodge": (ground, own) => ground && ground / (1 - own),
  "color-burn": (ground, own) => (ground === 1 ? 1 : 1 - (1 - ground) / own),
  "hard-light": hardLight,
  "soft-light": (ground, own) => ground + (2 * own - 1) * (own <= 0.5 ? ground * (1 - ground) : Math.sqrt(ground) - ground),
  difference: (ground, own) => Math.abs(ground - own),
  exclusion: (ground, own) => ground + own - 2 * ground * own,
  "plus-lighter": (ground, own) => ground + own,
};

function amountOf(name: string, written: string): number {
  if (name === "hue-rotate") return ((parseFloat(written) || 0) * Math.PI) / 180;
  return written === "" ? 1 : parseFloat(written) / (written.endsWith("%") ? 100 : 1);
}

/** One for each function of its `filter` that changes colours, in their order. */
export function filtersOf(node: Styled): Recoloring[] {
  const filter = node.style("filter");
  if (filter === "none" || node.animates("filter")) return [];
  return Array.from(filter.matchAll(FILTER), ([, name, written]) => (color) => {
    const filtered = channelsOf(color).map((_, at, all) => clamped(FILTERS[name](amountOf(name, written), all, at)));
    return colorOf(filtered, color[3]);
  });
}

export const recolored = (color: Rgba, steps: readonly Recoloring[]): Rgba => steps.reduce((sofar, step) => step(sofar), color);

/** Whether its filter draws more than its box does. */
export const addsPaint = (node: Styled): boolean => /url\(|drop-shadow\(/.test(node.style("filter"));

export const blends = (node: Styled): boolean => node.style("mix-blend-mode") !== "normal";

/** On white or black, the modes that mix hues leave the ground as it is. */
export function blendOf(node: Styled, ground: Rgba): Recoloring | null {
  const mode = node.style("mix-blend-mode");
  const blend = BLENDS[mode] ?? (mode !== "luminosity" && isWhiteOrBlack(ground) ? (under: number) => under : null);
  if (!blend) return null;
  return (color) => {
    const blended = channelsOf(color).map((own, at) => clamped(blend(ground[at] / 255, own)));
    return colorOf(blended, color[3]);
  };
}

const isWhiteOrBlack = ([red, green, blue]: Rgba): boolean => red === green && green === blue && red % 255 === 0;

/** Whether what it draws in the ground's colour keeps that, be it blended with the ground or not. */
export const blendsToItself = (node: Styled, ground: Rgba): boolean =>
  isWhiteOrBlack(ground) && !/difference|exclusion/.test(node.style("mix-blend-mode"));

/** Nothing within such a box blends with what is behind it. https://drafts.csswg.org/css-position-4/#painting-order */
export const isolates = (node: PageNode): boolean =>
  ["transform", "translate", "rotate", "scale", "filter", "clip-path", "mask-image", "contain", "animation-name"].some(
    (property) => node.style(property) !== "none",
  ) ||
  ["z-index", "isolation", "will-change"].some((property) => node.style(property) !== "auto") ||
  node.style("opacity") !== "1" ||
  /fixed|sticky/.test(node.style("position")) ||
  blends(node);
