// A cell's value as its sheet shows it.
import { format, getFormatFromId, isDateFormat } from "numfmt";
import { oneLine } from "../../text/words.ts";
import { looksOfStyles } from "./cell-looks.ts";
import type { XmlElement } from "./xml.ts";

/** These follow the reader's own system, so no order of day and month is the sheet's. */
const SYSTEM_DATES = new Map([
  [14, "yyyy-mm-dd"],
  [22, "yyyy-mm-dd h:mm"],
]);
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

export class CellTexts {
  /** A program wrote a formula, and none has worked it out. */
  hasUncomputed = false;
  readonly looksOfRules: readonly string[];
  private readonly strings: readonly string[];
  private readonly formats: { pattern: string; offset: number }[];
  private readonly looks: string[];

  constructor(strings: readonly string[], styles: XmlElement | undefined, theme: XmlElement | undefined, countsFrom1904: boolean) {
    this.strings = strings;
    ({ ofCells: this.looks, ofRules: this.looksOfRules } = looksOfStyles(styles, theme));
    const own = new Map(styles?.child("numFmts")?.children.map((each) => [Number(each.attr("numFmtId")), each.attr("formatCode")]));
    this.formats = (styles?.child("cellXfs")?.children ?? []).map((style) => {
      const id = Number(style.attr("numFmtId") ?? 0);
      const pattern = (own.get(id) ?? builtInFormat(id)).slice(0, 255);
      return { pattern, offset: countsFrom1904 && isDateFormat(pattern) && /[dy]/i.test(pattern) ? DAYS_FROM_1900_TO_1904 : 0 };
    });
  }

  textOf(cell: XmlElement): string {
    const [type = "n", value] = [cell.attributes.t, cell.child("v")?.text];
    if (type === "inlineStr") return stringOf(cell.child("is"));
    if (!value) return type === "str" && value === "" ? "" : this.formulaOf(cell);
    if (type === "s") return this.strings[Number(value)] ?? "";
    if (type === "b") return value === "0" || value === "false" ? "FALSE" : "TRUE";
    const number = Number(value);
    if (type !== "n" || !Number.isFinite(number)) return oneLine(value);
    const { pattern, offset } = this.formats[Number(cell.attributes.s ?? 0)] ?? { pattern: "General", offset: 0 };
    // A column that is wide enough shows every digit of a long number.
    if (/^(general|@)$/i.test(pattern))
      return Number.isInteger(number) || Math.abs(number) >= 1e6 ? String(Number(number.toPrecision(15))) : format("General", number);
    return oneLine(format(pattern, number + offset, { throws: false, invalid: value, overflow: value }));
  }

  lookOf(cell: XmlElement): string {
    return this.looks[Number(cell.attributes.s ?? 0)] ?? "";
  }

  private formulaOf(cell: XmlElement): string {
    const formula = cell.child("f");
    this.hasUncomputed ||= formula !== undefined;
    return formula ? `=${oneLine(formula.text)}` : "";
  }
}
