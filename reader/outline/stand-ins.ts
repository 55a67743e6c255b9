// Elements that read as a short mark in place of their content: images, formulas and icons.
import { perClassList } from "../../base/class-lists.ts";
import { isIconLigature } from "../controls/icons.ts";
import { formulaFor, formulaInPicture, isFormula } from "../formulas/typeset.ts";
import type { PageNode } from "../page/page-node.ts";
import { descendantText, findDescendant } from "../page/tree.ts";
import { escapeText } from "../text/escape.ts";
import { oneLine, shorten } from "../text/words.ts";

const MAX_ALT_LENGTH = 200;
const SAYS_NOTHING =
  /^(\W*|.?.?|(an? |the )?(image|img|photo|picture|icon|logo|avatar|thumbnail|banner|spacer|alt|null|undefined|default)\W*\d*)$/i;
const FILE_NAME = /\.(png|jpe?g|gif|webp|svg|avif)\b|^\S*[_/]\S*$|^(\w+-){2,}\w+$|^[\da-f-]{12,}$/i;

/** An image's alternative text, if it tells a reader anything. */
export function usefulAlt(node: PageNode): string {
  const alt = oneLine(node.attr("alt") ?? node.attr("aria-label") ?? "");
  return SAYS_NOTHING.test(alt) || FILE_NAME.test(alt) ? "" : shorten(alt, MAX_ALT_LENGTH);
}

/** The Markdown that stands for the element, or null if its content is to be read. */
export function standInFor(node: PageNode, role: string): string | null {
  const { name, classes } = node;
  if (isFormula(node)) return formulaFor(node);
  if (name === "img" || name === "svg" || (role === "img" && node.hasAttr("aria-label"))) return imageFor(node, role);
  if (name === "progress" || name === "meter") return gaugeFor(node);
  return name === "rp" || isIconLigature(classes) || isGutter(node) ? "" : null;
}

const hasGutterClass = perClassList((names) => names.some((name) => /(^|[-_])(gutters?|gutter-wrapper|line-?numbers?)$/i.test(name)));

/** The line numbers beside an editor's text. */
function isGutter(node: PageNode): boolean {
  if (!hasGutterClass(node.classes) || node.name === "pre" || node.name === "code") return false;
  const isAside = [node, node.parent, node.parent?.parent].some((each) => each?.attr("aria-hidden") === "true");
  return isAside && !/\p{L}/u.test(descendantText(node));
}

const isReadInSvg = ({ name }: PageNode): boolean => name === "text" || name === "foreignObject" || name === "a";

function imageFor(node: PageNode, role: string): string | null {
  if (node.name === "svg" && findDescendant(node, isReadInSvg)) return null;
  const alt = node.attr("alt") ?? "";
  if (alt.length <= 16 && /^(\p{Extended_Pictographic}|\p{Emoji_Modifier}|\u200d|\ufe0f)+$/u.test(alt)) return alt;
  const tex = node.name === "img" ? formulaInPicture(node) : null;
  if (tex) return tex;
  const useful = node.attr("aria-hidden") === "true" || role === "presentation" ? "" : usefulAlt(node);
  return useful && `![${escapeText(useful)}]`;
}

function gaugeFor(node: PageNode): string {
  const share = parseFloat(node.attr("value") ?? "") / (parseFloat(node.attr("max") ?? "") || 1);
  return Number.isFinite(share) ? `${Math.round(share * 100)}%` : "";
}
