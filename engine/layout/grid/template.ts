// A grid container's track lists and areas, as its style gives them. https://drafts.csswg.org/css-grid/#explicit-grids
import { bounded } from "../../../base/geometry/points.ts";
import { parseComponents, type Component } from "../../css/syntax/components.ts";
import { lengthOf, type Length } from "../../css/values/length.ts";
import { cellsIn } from "../../css/values/grid-areas.ts";
import { clamp } from "../geometry.ts";
import type { BoxStyle } from "../style/box-style.ts";

/** No line is further than this from the first, as in Chromium. Equal tracks are kept as one, so a high number costs nothing. */
export const MAX_LINE = 10_000_000;

export type Axis = "column" | "row";
export type Breadth = Length | "auto" | "min-content" | "max-content";

/** From one line to a later one. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface TrackSize {
  readonly min: Breadth;
  /** A number is a flex factor. */
  readonly max: Breadth | number;
  /** The argument of `fit-content()`. */
  readonly fit: Length | null;
}

/** A `repeat()`, or the tracks between two of them, which are repeated once. */
export interface Repeat {
  readonly times: number | "auto-fill" | "auto-fit";
  readonly sizes: readonly TrackSize[];
  /** Of the line before each track, and of the line after the last. */
  readonly names: readonly string[][];
}

export interface Template {
  readonly repeats: readonly Repeat[];
  readonly implicitSizes: readonly TrackSize[];
  readonly areas: ReadonlyMap<string, Span>;
  readonly areaTrackCount: number;
  readonly isSubgrid: boolean;
}

const AUTO: TrackSize = { min: "auto", max: "auto", fit: null };
const known = new WeakMap<BoxStyle, Record<Axis, Template>>();

export function templateOf(style: BoxStyle, axis: Axis): Template {
  let templates = known.get(style);
  if (!templates) known.set(style, (templates = { column: parseTemplate(style, "column"), row: parseTemplate(style, "row") }));
  return templates[axis];
}

function parseTemplate(style: BoxStyle, axis: Axis): Template {
  const componentsOf = (property: string): Component[] => (style.has(property) && parseComponents(style.get(property))) || [];
  const list = componentsOf(`grid-template-${axis}s`);
  const isSubgrid = list[0]?.name === "subgrid";
  const implicitSizes = componentsOf(`grid-auto-${axis}s`).map(parseTrackSize);
  const cells = componentsOf("grid-template-areas").map(({ text }) => cellsIn(text));
  return {
    repeats: isSubgrid ? [namesOfSubgrid(list)] : parseTrackList(list),
    implicitSizes: implicitSizes.length > 0 ? implicitSizes : [AUTO],
    areas: areasIn(cells, axis),
    areaTrackCount: axis === "row" ? cells.length : (cells[0]?.length ?? 0),
    isSubgrid,
  };
}

function parseTrackList(list: readonly Component[]): Repeat[] {
  const repeats: Repeat[] = [];
  for (let start = 0, at = 0; at <= list.length; at++) {
    if (at < list.length && list[at].name !== "repeat") continue;
    if (at > start) repeats.push(parseRepeat(1, list.slice(start, at)));
    start = at + 1;
    if (at === list.length) break;
    const [{ name, value }, , ...tracks] = list[at].children;
    repeats.push(parseRepeat(name === "auto-fill" || name === "auto-fit" ? name : clamp(Math.round(value), 1, MAX_LINE), tracks));
  }
  return repeats;
}

const namesIn = ({ children }: Component): string[] => children.map(({ text }) => text);

function parseRepeat(times: Repeat["times"], list: readonly Component[]): Repeat {
  const [sizes, names] = [[] as TrackSize[], [[]] as string[][]];
  for (const component of list) {
    if (component.kind === "block") names[sizes.length] = namesIn(component);
    else names[sizes.push(parseTrackSize(component))] = [];
  }
  return { times, sizes, names };
}

/** Departure: names in a `repeat()`, and those after it, are left out. */
function namesOfSubgrid(list: readonly Component[]): Repeat {
  const end = list.findIndex(({ name }) => name === "repeat");
  return { times: 1, sizes: [], names: list.slice(1, end < 0 ? undefined : end).map(namesIn) };
}

function parseTrackSize(component: Component): TrackSize {
  const { name, children } = component;
  if (name === "fit-content") return { min: "auto", max: "max-content", fit: children[0] ? lengthOf(children[0]) : null };
  const [min, , max] = name === "minmax" ? children : [component, component, component];
  const isFlexible = max.kind === "dimension" && max.text === "fr";
  return { min: parseBreadth(min), max: isFlexible ? Math.max(0, bounded(max.value)) : parseBreadth(max), fit: null };
}

function parseBreadth(component: Component): Breadth {
  const { name, text } = component;
  return name === "min-content" || name === "max-content" ? name : (text !== "fr" && lengthOf(component)) || "auto";
}

function areasIn(cells: string[][], axis: Axis): Map<string, Span> {
  const areas = new Map<string, Span>();
  cells.forEach((names, row) =>
    names.forEach((name, column) => {
      const at = axis === "row" ? row : column;
      if (name !== ".") areas.set(name, { start: Math.min(at, areas.get(name)?.start ?? at), end: at + 1 });
    }),
  );
  return areas;
}
