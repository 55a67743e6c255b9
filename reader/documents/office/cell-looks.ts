// People strike out a sheet's cancelled rows, and colour the late ones. A table's values stay as they are, so lines after it tell which.
import { addToGroup, groupBy } from "../../../base/groups.ts";
import { colorNameOf, isSignal, LEAST_TINT } from "../../text/color-names.ts";
import { shorten } from "../../text/words.ts";
import { isOn, type XmlElement } from "./xml.ts";

const STRUCK = "Struck out";
/** The colours before it are those of the text and the page. A tint keeps the hue, and so is not applied. */
const FIRST_ACCENT = 4;
const MAX_LISTED = 100;
const MAX_NAME_LENGTH = 40;

interface Place {
  row: number;
  column: number;
}

/** The words for each look, or none: of the styles that cells name, and of those that conditional rules do. */
export function looksOfStyles(styles: XmlElement | undefined, theme: XmlElement | undefined): { ofCells: string[]; ofRules: string[] } {
  const palette = (theme?.descendants("clrScheme")[0]?.children ?? []).map((color) => color.child("srgbClr")?.attr("val"));
  const [fonts, fills] = ["fonts", "fills"].map((name) => styles?.child(name)?.children ?? []);
  const nameOf = (color: XmlElement | undefined, least?: number): string => {
    const index = Number(color?.attr("theme"));
    return colorNameOf(`#${color?.attr("rgb")?.slice(-6) ?? (index >= FIRST_ACCENT ? palette[index] : "")}`, least);
  };
  const lookOf = (font: XmlElement | undefined, ground: XmlElement | undefined): string => {
    if (isOn(font?.child("strike"))) return STRUCK;
    const color = [nameOf(ground, LEAST_TINT), nameOf(font?.child("color"))].find(isSignal);
    return color ? `Marked ${color}` : "";
  };
  const ofCells = (styles?.child("cellXfs")?.children ?? []).map((style) => {
    const fill = fills[Number(style.attr("fillId"))]?.child("patternFill");
    return lookOf(fonts[Number(style.attr("fontId"))], fill?.attr("patternType") === "solid" ? fill.child("fgColor") : undefined);
  });
  const ofRules = (styles?.child("dxfs")?.children ?? []).map((style) =>
    lookOf(style.child("font"), style.child("fill", "patternFill", "bgColor")),
  );
  return { ofCells, ofRules };
}

export const headerRowOf = (rows: ReadonlyMap<number, string[]>): number =>
  [...rows].find(([, cells]) => cells.filter(Boolean).length > 1)?.[0] ?? -1;

export class CellLooks {
  private readonly places = new Map<string, Place[]>();

  add(look: string, place: Place): void {
    addToGroup(this.places, look, place);
  }

  /** `rows` are those that are shown, by their numbers. */
  describe(rows: ReadonlyMap<number, string[]>): string[] {
    const header = headerRowOf(rows);
    const bodyRows = [...rows.keys()].filter((row) => row > header).length;
    return [...this.places].flatMap(([look, all]) => {
      const shown = all.filter(({ row }) => rows.has(row) && (look === STRUCK || row > header));
      const columns = [...groupBy(shown, ({ column }) => column).values()];
      // A whole column in one colour sets nothing apart.
      const telling = look === STRUCK ? shown : columns.filter(({ length }) => length < bodyRows).flat();
      const byRow = [...groupBy(telling, ({ row }) => row)].sort(([a], [b]) => a - b);
      const entries = byRow.slice(0, MAX_LISTED).map(([row, places]) => entryFor(rows.get(row)!, places));
      const more = byRow.length > MAX_LISTED ? `; and more in ${byRow.length - MAX_LISTED} other rows` : "";
      return entries.length > 0 ? `${look}: ${entries.join("; ")}${more}` : [];
    });
  }
}

function entryFor(cells: string[], places: Place[]): string {
  const texts = cells.filter(Boolean);
  const row = `the row of ${shorten(texts[0], MAX_NAME_LENGTH)}`;
  return places.length === texts.length
    ? row
    : `${places.map(({ column }) => shorten(cells[column], MAX_NAME_LENGTH)).join(", ")} in ${row}`;
}
