// A cell's value as its sheet shows it.
import { format, getFormatFromId, isDateFormat } from "numfmt";
import { asSigns } from "../../text/symbol-fonts.ts";
import { oneLine } from "../../text/words.ts";
import { type CellStyle, looksOfStyles } from "./cell-styles.ts";
import type { XmlElement } from "./xml.ts";

/** These follow the reader's own system, so no order of day and month is the sheet's. */
const SYSTEM_DATES = new Map([
  [14, "yyyy-mm-dd"],
  [22, "yyyy-mm-dd h:mm"],
]);
const SHOWS_NOTHING = ";;;";
const DAYS_FROM_1900_TO_1904 = 1462;

/** Without the readings that Japanese text carries. */
export function stringOf(item: XmlElement | undefined): string {
  const text = (item?.children ?? []).map((part) => (part.name === "t" ? part.text : part.name === "r" ? runOf(part) : "")).join("");
  return oneLine(text.replace(/_x([\da-f]{4})_/gi, (_, code) => String.fromCharCode(parseInt(code, 16))));
}

/** A raised mark must not join the figure before it. */
const runOf = (run: XmlElement): string => {
  const text = run.child("t")?.text ?? "";
  return run.value("rPr", "vertAlign") === "superscript" && /^\d/.test(text) ? `^${text}` : text;
};

function builtInFormat(id: number): string {
  const isEastAsianDate = (id >= 27 && id <= 31) || id === 36 || (id >= 50 && id <= 58);
  return SYSTEM_DATES.get(id) ?? (isEastAsianDate ? "yyyy-mm-dd" : id >= 32 && id <= 35 ? "h:mm:ss" : getFormatFromId(id) || "General");
}

export class SharedStrings {
  readonly texts: string[] = [];
  /** The indexes of those whose runs have fonts of their own. */
  readonly rich = new Set<number>();

  /** Says whether the element is one. */
  add(element: XmlElement): boolean {
    if (element.name !== "si") return false;
    if (element.child("r")) this.rich.add(this.texts.length);
    return this.texts.push(stringOf(element)) > 0;
  }
}

export class CellTexts {
  /** A program wrote a formula, and none has worked it out. */
  hasUncomputed = false;
  readonly looksOfRules: readonly string[];
  private readonly strings: SharedStrings;
  private readonly formats: { pattern: string; offset: number }[];
  private readonly styles: CellStyle[];

  constructor(strings: SharedStrings, styles: XmlElement | undefined, theme: XmlElement | undefined, countsFrom1904: boolean) {
    this.strings = strings;
    ({ ofCells: this.styles, ofRules: this.looksOfRules } = looksOfStyles(styles, theme));
    const own = new Map(styles?.child("numFmts")?.children.map((each) => [Number(each.attr("numFmtId")), each.attr("formatCode")]));
    this.formats = (styles?.child("cellXfs")?.children ?? []).map((style) => {
      const id = Number(style.attr("numFmtId") ?? 0);
      const pattern = (own.get(id) ?? builtInFormat(id)).slice(0, 255);
      return { pattern, offset: countsFrom1904 && isDateFormat(pattern) && /[dy]/i.test(pattern) ? DAYS_FROM_1900_TO_1904 : 0 };
    });
  }

  textOf(cell: XmlElement): string {
    const [type = "n", value] = [cell.attributes.t, cell.child("v")?.text];
    if (type === "inlineStr") return this.shown(stringOf(cell.child("is")), cell);
    if (!value) return type === "str" && value === "" ? "" : this.formulaOf(cell);
    if (type === "s") return this.shown(this.strings.texts[Number(value)] ?? "", cell);
    if (type === "b") return value === "0" || value === "false" ? "FALSE" : "TRUE";
    const number = Number(value);
    if (type !== "n" || !Number.isFinite(number)) return this.shown(oneLine(value), cell);
    const { pattern, offset } = this.formats[Number(cell.attributes.s ?? 0)] ?? { pattern: "General", offset: 0 };
    // A column that is wide enough shows every digit of a long number.
    if (/^(general|@)$/i.test(pattern))
      return Number.isInteger(number) || Math.abs(number) >= 1e6 ? String(Number(number.toPrecision(15))) : format("General", number);
    return oneLine(format(pattern, number + offset, { throws: false, invalid: value, overflow: value }));
  }

  styleOf(cell: XmlElement): CellStyle | undefined {
    const style = this.styles[Number(cell.attributes.s ?? 0)];
    const dependsOnFont = style?.signs || style?.isWhiteOnWhite;
    return dependsOnFont && this.hasOwnFonts(cell) ? { ...style, signs: null, isWhiteOnWhite: false } : style;
  }

  private hasOwnFonts(cell: XmlElement): boolean {
    return cell.attributes.t === "s" ? this.strings.rich.has(Number(cell.child("v")?.text)) : cell.child("is", "r") !== undefined;
  }

  private shown(text: string, cell: XmlElement): string {
    const signs = this.styleOf(cell)?.signs;
    if (this.formats[Number(cell.attributes.s ?? 0)]?.pattern === SHOWS_NOTHING) return "";
    return (signs && asSigns(text, signs)) || text;
  }

  private formulaOf(cell: XmlElement): string {
    const formula = cell.child("f");
    this.hasUncomputed ||= formula !== undefined;
    return formula ? `=${oneLine(formula.text)}` : "";
  }
}
