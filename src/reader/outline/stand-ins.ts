// Elements that read as a short mark in place of their content: images, formulas and icons.
import { perClassList } from "../../engine/dom/class-names.ts";
import type { Element } from "../../engine/dom/element.ts";
import { descendantText, findDescendant } from "../../engine/dom/tree.ts";
import { escapeText } from "../markdown/escape.ts";
import { oneLine, shorten } from "../text.ts";

const MAX_ALT_LENGTH = 200;
const SAYS_NOTHING =
  /^(\W*|.?.?|(an? |the )?(image|img|photo|picture|icon|logo|avatar|thumbnail|banner|spacer|alt|null|undefined|default)\W*\d*)$/i;
const FILE_NAME = /\.(png|jpe?g|gif|webp|svg|avif)\b|^\S*[_/]\S*$|^(\w+-){2,}\w+$|^[\da-f-]{12,}$/i;
const FORMULA_CLASSES = new Set(["katex", "katex-display", "mwe-math-element"]);
const LIGATURE_FONTS = /^material-(icons|symbols)/;

const hasFormulaClass = perClassList((names) => names.some((name) => FORMULA_CLASSES.has(name)));

/** An image's alternative text, if it tells a reader anything. */
export function usefulAlt(element: Element): string {
  const alt = oneLine(element.attr("alt") ?? element.attr("aria-label") ?? "");
  return SAYS_NOTHING.test(alt) || FILE_NAME.test(alt) ? "" : shorten(alt, MAX_ALT_LENGTH);
}

/** The Markdown that stands for the element, or null if its content is to be read. */
export function standInFor(element: Element, role: string): string | null {
  const { localName } = element;
  if (localName === "img" || localName === "svg" || (role === "img" && element.hasAttr("aria-label"))) return imageFor(element, role);
  if (localName === "math" || localName === "mjx-container" || hasFormulaClass(element)) {
    return formulaFor(element);
  }
  if (localName === "progress" || localName === "meter") return gaugeFor(element);
  return localName === "rt" || isIconLigature(element) ? "" : null;
}

/** Such a font draws the word "search" as a lens. */
export const isIconLigature = perClassList((names) => names.some((name) => LIGATURE_FONTS.test(name)));

function imageFor(element: Element, role: string): string | null {
  if (element.localName === "svg" && findDescendant(element, ({ localName }) => /^(text|foreignObject|a)$/.test(localName))) return null;
  const alt = element.attr("alt") ?? "";
  if (alt.length <= 16 && /^(\p{Extended_Pictographic}|\p{Emoji_Modifier}|\u200d|\ufe0f)+$/u.test(alt)) return alt;
  if (alt && element.classNames.some((name) => /^(la)?tex$|^math$/.test(name))) return formula(alt, false);
  const useful = element.attr("aria-hidden") === "true" || role === "presentation" ? "" : usefulAlt(element);
  return useful && `![${escapeText(useful)}]`;
}

function formulaFor(element: Element): string | null {
  const math = element.localName === "math" ? element : findDescendant(element, ({ localName }) => localName === "math");
  const annotation = math && findDescendant(math, (each) => each.localName === "annotation" && /tex/i.test(each.attr("encoding") ?? ""));
  const source = annotation ? descendantText(annotation) : math?.attr("alttext");
  if (source) return formula(source, math?.attr("display") === "block");
  return math && math !== element ? escapeText(oneLine(descendantText(math))) : null;
}

/** Spaces mean nothing to TeX, so they keep its brackets from passing for a link. */
export function formula(tex: string, isDisplay: boolean): string {
  const source = oneLine(tex).replace(/^\{\\(?:display|text)style (.*)\}$/, "$1");
  const safe = source.replace(/\](?=[[(])|\[(?=\w+:)|<(?=[a-z/!])/gi, "$& ").replaceAll("`", "'");
  return safe && (isDisplay ? `$$${safe}$$` : `$${safe}$`);
}

function gaugeFor(element: Element): string {
  const share = parseFloat(element.attr("value") ?? "") / (parseFloat(element.attr("max") ?? "") || 1);
  return Number.isFinite(share) ? `${Math.round(share * 100)}%` : "";
}
