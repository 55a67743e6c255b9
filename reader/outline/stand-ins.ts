// Elements that read as a short mark in place of their content: images, formulas and icons.
import { perClassList } from "../../engine/dom/class-names.ts";
import type { Element } from "../../engine/dom/element.ts";
import type { ElementView } from "../../engine/dom/element-view.ts";
import { descendantText, findDescendant } from "../../engine/dom/tree.ts";
import { escapeText } from "../text/escape.ts";
import { oneLine, shorten } from "../text/words.ts";

const MAX_ALT_LENGTH = 200;
const SAYS_NOTHING =
  /^(\W*|.?.?|(an? |the )?(image|img|photo|picture|icon|logo|avatar|thumbnail|banner|spacer|alt|null|undefined|default)\W*\d*)$/i;
const FILE_NAME = /\.(png|jpe?g|gif|webp|svg|avif)\b|^\S*[_/]\S*$|^(\w+-){2,}\w+$|^[\da-f-]{12,}$/i;
const FORMULA_CLASSES = new Set(["katex", "katex-display", "mwe-math-element"]);
const LIGATURE_FONTS = /^material-(icons|symbols)/;

const hasFormulaClass = perClassList((names) => names.some((name) => FORMULA_CLASSES.has(name)));

/** An image's alternative text, if it tells a reader anything. */
export function usefulAlt(element: ElementView): string {
  const alt = oneLine(element.attr("alt") ?? element.attr("aria-label") ?? "");
  return SAYS_NOTHING.test(alt) || FILE_NAME.test(alt) ? "" : shorten(alt, MAX_ALT_LENGTH);
}

/** The Markdown that stands for the element, or null if its content is to be read. */
export function standInFor(view: ElementView, role: string): string | null {
  const { localName, parsedClasses } = view;
  if (localName === "img" || localName === "svg" || (role === "img" && view.hasAttr("aria-label"))) return imageFor(view, role);
  if (localName === "math" || localName === "mjx-container" || hasFormulaClass(parsedClasses)) return formulaFor(view.element);
  if (localName === "progress" || localName === "meter") return gaugeFor(view);
  return localName === "rt" || isIconLigature(parsedClasses) ? "" : null;
}

/** Such a font draws the word "search" as a lens. */
export const isIconLigature = perClassList((names) => names.some((name) => LIGATURE_FONTS.test(name)));

const isReadInSvg = ({ localName }: Element): boolean => localName === "text" || localName === "foreignObject" || localName === "a";

function imageFor(view: ElementView, role: string): string | null {
  if (view.localName === "svg" && findDescendant(view.element, isReadInSvg)) return null;
  const alt = view.attr("alt") ?? "";
  if (alt.length <= 16 && /^(\p{Extended_Pictographic}|\p{Emoji_Modifier}|\u200d|\ufe0f)+$/u.test(alt)) return alt;
  if (alt && view.parsedClasses.names.some((name) => /^(la)?tex$|^math$/.test(name))) return formula(alt, false);
  const useful = view.attr("aria-hidden") === "true" || role === "presentation" ? "" : usefulAlt(view);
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

function gaugeFor(element: ElementView): string {
  const share = parseFloat(element.attr("value") ?? "") / (parseFloat(element.attr("max") ?? "") || 1);
  return Number.isFinite(share) ? `${Math.round(share * 100)}%` : "";
}
