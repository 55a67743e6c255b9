// https://drafts.csswg.org/cssom/#serialize-a-css-value, for shorthands.
import { splitComponents, splitOnCommas } from "../syntax/scan.ts";
import { isWideKeyword } from "../values/specified.ts";
import { BY_SIDE, LAYERED } from "./shorthands.ts";
import { PROPERTIES } from "./table.ts";

/** The order in which browsers write them, where it is not the standard's. "/" stands before the next. */
const ORDERS = new Map(
  Object.entries({
    background: "color image repeat attachment position / size origin clip",
    animation: "duration timing-function delay iteration-count direction fill-mode play-state name",
    "list-style": "position image type",
    outline: "color style width",
    "grid-template": "rows / columns",
    grid: "template-rows / template-columns / template-areas / auto-flow / auto-rows / auto-columns",
  }),
);
/** These leave out a longhand that has its initial value. */
const TERSE = /^(transition|animation|font-variant|text-wrap|container|mask|border-image|columns)$/;

/** A shorthand's value from those of its own longhands, or "" if it cannot say them. */
export function joinLonghands(shorthand: string, valueOf: (longhand: string) => string): string {
  const longhands = PROPERTIES.get(shorthand)!.longhands!;
  const values = longhands.map(valueOf);
  const areAlike = values.every((value) => value === values[0]);
  if (values.includes("")) return "";
  if (values.some(isWideKeyword) && areAlike) return values[0];
  if (shorthand === "border-radius") return joinRadii(values.map(splitComponents));
  if (shorthand === "text-decoration") return joinDecoration(valueOf);
  if (BY_SIDE.test(shorthand) || shorthand.startsWith("place-")) return withoutRepeatedSides(values).join(" ");
  if (/^(border-(block|inline)|marker)$/.test(shorthand)) return areAlike ? values[0] : "";
  if (shorthand === "border") return values.some((value) => value.replace(/\(.*?\)/g, "").includes(" ")) ? "" : values.join(" ");
  if (/^grid-(area|row|column)$/.test(shorthand))
    return values.slice(0, Math.max(1, values.findLastIndex((line) => line !== "auto") + 1)).join(" / ");
  if (shorthand === "font") return joinFont(values);
  const names =
    ORDERS.get(shorthand)
      ?.replace(/[a-z-]+/g, `${shorthand}-$&`)
      .split(" ") ?? longhands;
  return joinLayers(shorthand, names, valueOf);
}

function withoutRepeatedSides(values: string[]): string[] {
  const kept = [...values];
  while (kept.length > 1 && kept.at(-1) === kept[Math.max(0, kept.length - 3)]) kept.pop();
  return kept;
}

function joinRadii(corners: string[][]): string {
  const [across, down] = [0, -1].map((at) => withoutRepeatedSides(corners.map((radii) => radii.at(at)!)).join(" "));
  return across === down ? across : `${across} / ${down}`;
}

function joinDecoration(valueOf: (longhand: string) => string): string {
  const said = ["line", "thickness", "style", "color"].map((part) => valueOf(`text-decoration-${part}`));
  return said.filter((value) => !["none", "auto", "solid", "currentcolor", valueOf("color")].includes(value)).join(" ") || "none";
}

function joinFont([style, variant, weight, stretch, size, height, family]: string[]): string {
  const before = [style, variant, weight, stretch].filter((value) => !/^(normal|400|100%|initial)$/.test(value));
  return [...before, size, ...(/^(normal|initial)$/.test(height) ? [] : ["/", height]), family].join(" ");
}

function joinLayers(shorthand: string, names: string[], valueOf: (longhand: string) => string): string {
  const columns = names.map((name) => (name === "/" ? [name] : LAYERED.test(shorthand) ? splitOnCommas(valueOf(name)) : [valueOf(name)]));
  const count = Math.max(...columns.map(({ length }) => length));
  const layerAt = (layer: number): string => {
    const values = columns.map((column) => column[layer % column.length]);
    // The first time is the duration, so it cannot be left out before a delay.
    const isImplied = (value: string, at: number): boolean =>
      value === PROPERTIES.get(names[at])?.initial && !(names[at].endsWith("-duration") && values[at + 2] !== "0s");
    const isSaid = (value: string, at: number): boolean =>
      value !== "initial" && !(TERSE.test(shorthand) && isImplied(value, at)) && (names[at] !== "background-color" || layer === count - 1);
    return values.filter(isSaid).join(" ") || values[0].replace(/^0s$/, "none");
  };
  return Array.from({ length: count }, (_, layer) => layerAt(layer)).join(", ");
}
