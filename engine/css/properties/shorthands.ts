// https://drafts.csswg.org/css-cascade/#shorthand
// A shorthand is stored as written, and is taken apart only if someone asks for one of its longhands.
import { type Component, parseComponents, serialize, splitAt } from "../syntax/components.ts";
import { grammarOfProperty } from "../values/grammar.ts";
import { Matcher } from "../values/matcher.ts";
import { isWideKeyword, specifiedValue } from "../values/specified.ts";
import { splitGrid, splitGridLines, splitGridTemplate } from "./grid-shorthands.ts";
import { longhandsOf, physicalNameOf, PROPERTIES } from "./table.ts";

/** A value for each of the shorthand's own longhands, in their order. Undefined or "" is the initial one. */
export type Shares = (string | undefined)[];
type Split = (components: Component[], longhands: string[]) => Shares;

/** One value for each side or axis, where a missing one repeats its opposite. */
export const BY_SIDE =
  /^((scroll-)?(margin|padding|inset)(-block|-inline)?|overflow|overscroll-behavior|(grid-)?gap|border(-block|-inline)?-(width|style|color)|corner-shape)$/;
export const LAYERED = /^(animation|transition|background|mask|(scroll|view)-timeline)$/;
/** A name matches nearly any word, so it gets what the other longhands leave. */
const TAKES_THE_REST = /^(animation-name|transition-property)$/;

const SPLITS = new Map<string, Split>([
  ["flex", splitFlex],
  ["font", splitFont],
  ["border-radius", splitRadii],
  ["grid", splitGrid],
  ["grid-template", splitGridTemplate],
  ["list-style", (components, [type, position, image]) => reordered(inAnyOrder(components, [position, type, image]), [1, 0, 2])],
  ...["grid-area", "grid-row", "grid-column"].map((name) => [name, splitGridLines] as const),
  ...["place-content", "place-items", "place-self"].map((name) => [name, splitAlignment] as const),
  ...["border-block", "border-inline", "marker"].map((name): [string, Split] => [
    name,
    (components, longhands) => longhands.map(() => serialize(components)),
  ]),
]);

const MAX_KNOWN = 1000;
const MAX_KNOWN_LENGTH = 200;
const known = new Map<string, Map<string, string>>();

/** What `property: value` gives to a physical longhand. `value` is a valid one with no `var()`. */
export function shareOf(property: string, value: string, longhand: string): string {
  if (!PROPERTIES.get(property)?.longhands || isWideKeyword(value)) return value;
  const key = `${property}:${value}`;
  let shares = known.get(key);
  if (!shares) {
    if (known.size === MAX_KNOWN) known.clear();
    shares = new Map(expand(property, value));
    if (key.length <= MAX_KNOWN_LENGTH) known.set(key, shares);
  }
  return shares.get(longhand) ?? "initial";
}

function expand(property: string, value: string): [physical: string, value: string][] {
  const { longhands } = PROPERTIES.get(property)!;
  if (!longhands) return [[physicalNameOf(property), specifiedValue(property, value) ?? "initial"]];
  const shares = split(property, parseComponents(value) ?? [], longhands);
  return longhands.flatMap((longhand, at) => (shares[at] ? expand(longhand, shares[at]) : []));
}

function split(property: string, components: Component[], longhands: string[]): Shares {
  if (BY_SIDE.test(property)) return bySide(components, longhands.length);
  if (!LAYERED.test(property)) return (SPLITS.get(property) ?? inAnyOrder)(components, longhands);
  const layers = splitAt(components, ",").map((layer) => inAnyOrder(layer, longhands));
  return longhands.map((longhand, at) => {
    if (longhand === "background-color") return layers.at(-1)![at];
    // One box is both the origin and the clip.
    const shareIn = (layer: Shares) => layer[at] ?? (longhand.endsWith("-clip") ? layer[at - 1] : undefined);
    return layers.map((layer) => shareIn(layer) ?? PROPERTIES.get(longhand)!.initial).join(", ");
  });
}

function bySide(components: Component[], count: number): string[] {
  const texts = components.map((component) => serialize([component]));
  return Array.from({ length: count }, (_, side) => texts[side] ?? texts[side - 2] ?? texts[0]);
}

/** How many components from `at` on the property can take, at most. */
function reachOf(property: string, components: Component[], at: number): number {
  // Any one side of a border stands for them all, and takes one value.
  const [longhand] = /^border-(width|style|color)$/.test(property) ? longhandsOf(property) : [property];
  const grammar = grammarOfProperty(longhand);
  return grammar ? Math.max(at, ...new Matcher().ends(grammar, components, at)) - at : 0;
}

function inAnyOrder(components: Component[], longhands: string[]): Shares {
  const shares: Shares = [];
  for (let at = 0; at < components.length;) {
    const reaches = longhands.map((longhand, index) => (shares[index] ? 0 : reachOf(longhand, components, at)));
    const ranks = reaches.map((reach, index) => (TAKES_THE_REST.test(longhands[index]) ? reach / 2 : reach));
    const taker = ranks.indexOf(Math.max(...ranks));
    if (reaches[taker] > 0) shares[taker] = serialize(components.slice(at, at + reaches[taker]));
    at += reaches[taker] || 1;
  }
  return shares;
}

const reordered = (shares: Shares, order: number[]): Shares => order.map((at) => shares[at]);

// https://drafts.csswg.org/css-flexbox/#flex-property
function splitFlex(components: Component[]): Shares {
  if (components[0].name === "none") return ["0", "0", "auto"];
  const factors = components.filter((_, at) => reachOf("flex-grow", components, at) > 0).slice(0, 2);
  const [grow = "1", shrink = "1"] = factors.map((factor) => serialize([factor]));
  return [grow, shrink, serialize(components.filter((each) => !factors.includes(each))) || "0%"];
}

// https://drafts.csswg.org/css-fonts/#font-prop
function splitFont(components: Component[], longhands: string[]): Shares {
  const at = components.findIndex((_, index) => index < components.length - 1 && reachOf("font-size", components, index) > 0);
  if (at < 0) return [];
  const before = components.slice(0, at).filter(({ name }) => name !== "normal");
  const [style, variant, weight, stretch] = inAnyOrder(before, longhands.slice(0, 4));
  const hasHeight = components[at + 1].isDelimiter("/");
  const [size, height, family] = [[components[at]], hasHeight ? [components[at + 2]] : [], components.slice(at + (hasHeight ? 3 : 1))];
  return [style, variant, weight, stretch, serialize(size), serialize(height), serialize(family)];
}

function splitRadii(components: Component[]): Shares {
  const [across, down = across] = splitAt(components, "/").map((radii) => bySide(radii, 4));
  return across.map((radius, at) => (radius === down[at] ? radius : `${radius} ${down[at]}`));
}

// https://drafts.csswg.org/css-align/#place-content
function splitAlignment(components: Component[], [align, justify]: string[]): Shares {
  const reach = reachOf(align, components, 0);
  const first = serialize(components.slice(0, reach));
  return [first, serialize(components.slice(reach)) || (specifiedValue(justify, first) ?? "start")];
}
