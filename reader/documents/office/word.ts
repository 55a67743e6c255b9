// A Word file as HTML, by Mammoth. Mammoth shows hidden text, and leaves out clause numbers, formulas and charts, so each part is mended first.
import mammoth from "mammoth";
import type { Note } from "../../../base/notes.ts";
import { asSigns, signsOf } from "../../text/symbol-fonts.ts";
import { escapeHtml } from "../common/html.ts";
import { equationHtml } from "./equations.ts";
import { graphicHtml, plainTextOf } from "./graphics.ts";
import type { OfficePackage } from "./package.ts";
import { dropWhiteRuns, hasGround, isUnseen } from "./word-sight.ts";
import { WordStyles } from "./word-styles.ts";
import { mendTable } from "./word-tables.ts";
import { isOn, type XmlElement } from "./xml.ts";

const OPTIONS = {
  styleMap: ["p[style-name='Title'] => h1:fresh", "comment-reference => mark"],
  includeEmbeddedStyleMap: false,
  convertImage: mammoth.images.imgElement(async () => ({ src: "" })),
};
/** Mammoth drops these with all that is in them. */
const WRAPPERS = new Set(["fldSimple", "dir", "bdo"]);
const MAX_RAISED_LENGTH = 6;
/** In half points. */
const LEAST_RISE = 4;
/** Stands in the text for a piece of HTML, by its index. */
const INSERT = /(<li>)?\ue000(\d+)\ue001/g;

export async function readWord(office: OfficePackage, main: string): Promise<{ html: string; notes: Note[] }> {
  const relations = await office.relations(main);
  const styles = new WordStyles(await office.xml(relations.targets("styles")[0]), await office.xml(relations.targets("numbering")[0]));
  const mender = new Mender(styles);
  const texts = new Set([main, ...["footnotes", "endnotes", "comments"].flatMap((kind) => relations.targets(kind))]);
  const marginParts: (XmlElement | undefined)[] = [];
  for (const path of [...relations.targets("header"), ...relations.targets("footer")]) marginParts.push(await office.xml(path));
  const read = async (path: string): Promise<string> => {
    const part = (await office.xml(path))!;
    if (path === main && ![part, ...marginParts].some(hasGround)) for (const body of part.all("body")) dropWhiteRuns(body, styles);
    return String(texts.has(path) ? mender.mend(part) : part);
  };
  // Given as `file`, the package is read through our limits, and Mammoth unzips nothing.
  const { value } = await mammoth.convertToHtml(
    { file: { exists: (path: string) => /\.(xml|rels)$/i.test(path) && office.has(path), read } } as never,
    OPTIONS,
  );
  for (const [at, data] of mender.graphics) mender.inserts[at] = { html: await graphicHtml(data, office, relations) };

  const margins = new Set(marginParts.map((part) => plainTextOf(part && new Mender(styles).mend(part)).replace(INSERT, "")));
  const words = [...margins].filter((text) => /\p{L}/u.test(text.replace(/\b(page|of)\b/gi, "")));
  const body = mender.fill(value).replace(/<mark>(?:<a [^>]*>)?\[([^<]*)\](?:<\/a>)?<\/mark>/g, " (comment $1)");
  const html = body + words.map((text) => `<p>In the header or footer: ${escapeHtml(text)}</p>`).join("");
  const notes: Note[] = [];
  if (mender.hasChanges) notes.push({ text: "The document has tracked changes. It reads as if they were all accepted." });
  if (mender.hasChunks) notes.push({ text: "Part of the document is kept in another format inside it, and is left out." });
  return { html, notes };
}

const choiceOf = (list: XmlElement): string =>
  list.all("listEntry")[Number(list.value("result") ?? list.value("default") ?? 0)]?.attr("val") ?? "";

class Mender {
  readonly inserts: { html: string; isLabel?: boolean }[] = [];
  /** By their places among the inserts. */
  readonly graphics = new Map<number, XmlElement>();
  hasChanges = false;
  hasChunks = false;
  private readonly styles: WordStyles;
  /** New elements take its prefix. */
  private part!: XmlElement;

  constructor(styles: WordStyles) {
    this.styles = styles;
  }

  mend(part: XmlElement): XmlElement {
    this.part = part;
    return this.mended(part)[0];
  }

  fill(html: string): string {
    return html.replace(INSERT, (_, item = "", index) => {
      const insert = this.inserts[index] ?? { html: "" };
      this.inserts[index] = { html: "" };
      if (!insert.isLabel || !item) return `${item}${insert.html}${insert.isLabel ? " " : ""}`;
      return /^\d+\.$/.test(insert.html) ? `<li value="${insert.html}">` : `<li style="list-style-type: '${insert.html}'">`;
    });
  }

  private mended(element: XmlElement): XmlElement[] {
    const { name } = element;
    if (name === "oMathPara" || name === "oMath") return [this.part.create("r", [this.insert({ html: equationHtml(element) })])];
    if (name === "r" && isUnseen(element, this.styles)) return [];
    if (name === "r") this.readSigns(element);
    if (name === "del" || name === "ins") this.hasChanges = true;
    if (name === "altChunk") this.hasChunks = true;
    if (name === "fldChar" && element.child("ffData", "ddList"))
      return [element, element.create("t", [], choiceOf(element.child("ffData", "ddList")!))];
    if (name === "cr" || name === "ptab") return [this.part.create(name === "cr" ? "br" : "tab")];
    if (name === "ruby") return element.child("rubyBase")?.descendants("t") ?? [];
    // Mammoth reads the fallback, and a number must be counted once.
    if (name === "AlternateContent" && element.child("Fallback")) element.children = element.all("Fallback");
    const data = name === "drawing" ? element.children[0]?.child("graphic", "graphicData") : undefined;
    if (data?.child("chart") || data?.child("relIds")) {
      this.graphics.set(this.inserts.length, data);
      return [this.insert({ html: "" })];
    }
    const label = name === "p" && !element.child("pPr", "rPr", "del") ? this.styles.labelOf(element) : null;
    element.children = element.children.flatMap((child) => this.mended(child));
    if (label)
      element.children.unshift(this.part.create("r", [this.insert({ html: escapeHtml(label.replace(/['\\\n]/g, "")), isLabel: true })]));
    if (name === "p") this.markHeading(element);
    if (name === "tbl") mendTable(element);
    if (name === "r" && element.child("t")) this.markRun(element);
    return WRAPPERS.has(name) ? element.children : [element];
  }

  /** Mammoth knows one way to strike text and one to raise it, and looks for neither in a style. */
  private markRun(run: XmlElement): void {
    const setting = (name: string) => this.styles.setting(run, name);
    const rise = run.child("t")!.text.length <= MAX_RAISED_LENGTH ? parseFloat(setting("position")?.attr("val") ?? "") : 0;
    const align = setting("vertAlign")?.attr("val") ?? (Math.abs(rise) >= LEAST_RISE ? (rise > 0 ? "superscript" : "subscript") : null);
    const marks = run.child("rPr")?.children;
    if (isOn(setting("strike")) || isOn(setting("dstrike"))) marks?.unshift(this.part.create("strike"));
    if (align) marks?.unshift(run.createSetting("vertAlign", align));
  }

  private readSigns(run: XmlElement): void {
    const signs = signsOf(this.styles.setting(run, "rFonts")?.attr("ascii") ?? "");
    if (signs) for (const text of run.all("t")) text.text = asSigns(text.text, signs);
  }

  /** A style of any name is a heading if it has a level in the outline. */
  private markHeading(paragraph: XmlElement): void {
    const level = Number(this.styles.setting(paragraph, "outlineLvl")?.attr("val"));
    const style = paragraph.child("pPr", "pStyle");
    if (style && level < 6) style.attributes[`${style.prefix}val`] = `Heading${level + 1}`;
  }

  private insert(insert: Mender["inserts"][0]): XmlElement {
    return this.part.create("t", [], `\ue000${this.inserts.push(insert) - 1}\ue001`);
  }
}
