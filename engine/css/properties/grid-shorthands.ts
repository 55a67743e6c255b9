// https://drafts.csswg.org/css-grid/#explicit-grid-shorthand, and the other shorthands of grids.
import { Component, serialize, splitAt } from "../syntax/components.ts";
import type { Shares } from "./shorthands.ts";

const isLineNames = ({ kind, text }: Component): boolean => kind === "block" && text === "[";
const isFlowWord = ({ name }: Component): boolean => name === "auto-flow" || name === "dense";

/** Rows, columns and areas. */
export function splitGridTemplate(components: Component[]): Shares {
  const [rows, columns = []] = splitAt(components, "/");
  const areas = rows.filter(({ kind }) => kind === "string");
  return [serialize(areas.length > 0 ? tracksAmongAreas(rows) : rows), serialize(columns), serialize(areas)];
}

/** A row with no size is `auto`, and the names that end one row and begin the next are one line's. */
function tracksAmongAreas(rows: Component[]): Component[] {
  const tracks: Component[] = [];
  rows.forEach((component, at) => {
    const next = rows[at + 1] as Component | undefined;
    if (component.kind === "string") {
      if (!next || next.kind === "string" || isLineNames(next)) tracks.push(new Component("ident", "auto"));
    } else if (isLineNames(component) && at > 0 && isLineNames(rows[at - 1])) {
      tracks.push(new Component("block", "[", 0, [...tracks.pop()!.children, ...component.children]));
    } else tracks.push(component);
  });
  return tracks;
}

/** The template's three, then automatic rows, automatic columns and the flow. */
export function splitGrid(components: Component[]): Shares {
  if (!components.some(({ name }) => name === "auto-flow")) return splitGridTemplate(components);
  const sides = splitAt(components, "/");
  const [rows, columns] = sides.map((side) => serialize(side.filter((component) => !isFlowWord(component))));
  const dense = components.some(({ name }) => name === "dense") ? " dense" : "";
  return sides[0].some(isFlowWord) ? ["", columns, "", rows, "", `row${dense}`] : [rows, "", "", "", columns, `column${dense}`];
}

// https://drafts.csswg.org/css-grid/#placement-shorthands
/** A line that is left out repeats its opposite if that is a name. */
export function splitGridLines(components: Component[], longhands: string[]): Shares {
  const lines = splitAt(components, "/");
  for (let at = lines.length; at < longhands.length; at++) {
    const opposite = lines[Math.max(0, at - 2)];
    lines.push(opposite.length === 1 && opposite[0].kind === "ident" ? opposite : []);
  }
  return lines.map((line) => serialize(line) || "auto");
}
