// What a workbook's styles do to a cell, as far as that bears on its meaning.
import { colorNameOf, isSignal, LEAST_TINT } from "../../text/color-names.ts";
import { type Signs, signsOf } from "../../text/symbol-fonts.ts";
import { isOn, type XmlElement } from "./xml.ts";

export const STRUCK = "Struck out";
/** The colours before it are those of the text and the page. A tint keeps the hue, and so is not applied. */
const FIRST_ACCENT = 4;
/** The signals of the older palette. ECMA-376, part 1, 18.8.27 */
const INDEXED = new Map(
  Object.entries({ red: [2, 10, 16, 29], orange: [47, 52, 53], yellow: [5, 13, 26, 43, 51], green: [3, 11, 17, 42, 50, 57] }).flatMap(
    ([name, indexes]) => indexes.map((index) => [index, name] as const),
  ),
);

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
