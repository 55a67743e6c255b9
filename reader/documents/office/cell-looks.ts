// People strike out a sheet's cancelled rows, and colour the late ones. A table's values stay as they are, so lines after it tell which.
import { addToGroup, groupBy } from "../../../base/groups.ts";
import { colorNameOf, isSignal, LEAST_TINT } from "../../text/color-names.ts";
import { type Signs, signsOf } from "../../text/symbol-fonts.ts";
import { shorten } from "../../text/words.ts";
import { isOn, type XmlElement } from "./xml.ts";

const STRUCK = "Struck out";
/** The colours before it are those of the text and the page. A tint keeps the hue, and so is not applied. */
const FIRST_ACCENT = 4;
/** The signals of the older palette. ECMA-376, part 1, 18.8.27 */
const INDEXED = new Map(
  Object.entries({ red: [2, 10, 16, 29], orange: [47, 52, 53], yellow: [5, 13, 26, 43, 51], green: [3, 11, 17, 42, 50, 57] }).flatMap(
    ([name, indexes]) => indexes.map((index) => [index, name] as const),
  ),
);
const MAX_BLANKS = 10_000;
const MAX_LISTED = 100;
const MAX_NAME_LENGTH = 40;

interface Place {
  row: number;
  column: number;
}

export interface CellStyle {
  /** The words for it, or none. */
  look: string;
  /** The name of its fill, if that is a signal's. */
  ground: string;
  isWhiteOnWhite: boolean;
  signs: Signs | null;
}

/** The styles that cells name, and the looks of those that conditional rules do. */
export function looksOfStyles(styles: XmlElement | undefined, theme: XmlElement | undefined): { ofCells: CellStyle[]; ofRules: string[] } {
  const palette = (theme?.descendants("clrScheme")[0]?.children ?? []).map((color) => color.child("srgbClr")?.attr("val"));
  const indexed = styles?.child("colors", "indexedColors")?.children.map((color) => color.attr("rgb")) ?? [];
  const [fonts, fills] = ["fonts", "fills"].map((name) => styles?.child(name)?.children ?? []);
  const nameOf = (color: XmlElement | undefined, least?: number): string => {
    const [accent, index] = [Number(color?.attr("theme")), Number(color?.attr("indexed"))];
    const hex = color?.attr("rgb") ?? (accent >= FIRST_ACCENT ? palette[accent] : indexed[index]);
    const name = hex ? colorNameOf(`#${hex.slice(-6)}`, least) : (INDEXED.get(index) ?? "");
    return isSignal(name) ? name : "";
  };
  const lookOf = (font: XmlElement | undefined, ground: XmlElement | undefined): string => {
    const color = nameOf(ground, LEAST_TINT) || nameOf(font?.child("color"));
    return isOn(font?.child("strike")) ? STRUCK : color && `Marked ${color}`;
  };
  const ofCells = (styles?.child("cellXfs")?.children ?? []).map((style) => {
    const [font, fill] = [fonts[Number(style.attr("fontId"))], fills[Number(style.attr("fillId"))]?.children[0]];
    const ground = fill?.attr("patternType") === "solid" ? fill.child("fgColor") : undefined;
    const isBare = !fill || (fill.name === "patternFill" && (fill.attr("patternType") ?? "none") === "none");
    const isWhiteOnWhite = isBare && isWhite(font?.child("color"));
    return { look: lookOf(font, ground), ground: nameOf(ground, LEAST_TINT), isWhiteOnWhite, signs: signsOf(font?.value("name") ?? "") };
  });
  const ofRules = (styles?.child("dxfs")?.children ?? []).map((style) =>
    lookOf(style.child("font"), style.child("fill", "patternFill", "bgColor")),
  );
  return { ofCells, ofRules };
}

const isWhite = (color: XmlElement | undefined): boolean =>
  /ffffff$/i.test(color?.attr("rgb") ?? "") || (color?.attr("theme") === "0" && !Number(color.attr("tint") ?? 0));

export const headerRowOf = (rows: ReadonlyMap<number, string[]>): number =>
  [...rows].find(([, cells]) => cells.filter(Boolean).length > 1)?.[0] ?? -1;

export class CellLooks {
  private readonly places = new Map<string, Place[]>();
  private readonly white: Place[] = [];
  private readonly blanks: (Place & { ground: string })[] = [];
  /** Those of cells with words. */
  private readonly stripes = new Set<string>();

  add({ look, ground, isWhiteOnWhite }: CellStyle, place: Place, isBlank: boolean): void {
    if (isBlank) return void (ground && this.blanks.length < MAX_BLANKS && this.blanks.push({ ...place, ground }));
    if (look) addToGroup(this.places, look, place);
    if (isWhiteOnWhite) this.white.push(place);
    this.stripes.add(ground);
  }

  /** For a sheet on which nothing else can give a cell a ground. Gives how many it has emptied. */
  dropWhite(rows: ReadonlyMap<number, string[]>): number {
    return this.white.filter(({ row, column }) => rows.has(row) && delete rows.get(row)![column]).length;
  }

  /** As on a page, an empty cell under a heading may give its answer by a colour that no cell with words has. */
  nameBlanks(rows: ReadonlyMap<number, string[]>): void {
    const header = headerRowOf(rows);
    for (const { row, column, ground } of this.blanks) {
      if (row > header && rows.has(row) && rows.get(header)?.[column] && !this.stripes.has(ground)) rows.get(row)![column] = `(${ground})`;
    }
  }

  /** `rows` are those that are shown, by their numbers. */
  describe(rows: ReadonlyMap<number, string[]>): string[] {
    const header = headerRowOf(rows);
    const bodyRows = [...rows.keys()].filter((row) => row > header).length;
    return [...this.places].flatMap(([look, all]) => {
      const shown = all.filter(({ row, column }) => rows.get(row)?.[column] && (look === STRUCK || row > header));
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
