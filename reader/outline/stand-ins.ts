// Elements that read as a short mark in place of their content: images, formulas and icons.
import { hasClassLike } from "../../base/class-lists.ts";
import { authoredName } from "../controls/accessible-name.ts";
import { isIconLigature, mayBeIcon } from "../controls/icons.ts";
import { isControlRole, nativeKind } from "../controls/kinds.ts";
import { isPlan } from "../controls/tiles.ts";
import { formulaFor, formulaInPicture, isFormula } from "../formulas/typeset.ts";
import { statedShareOf, widthShareOf } from "../drawings/traits.ts";
import type { PageNode } from "../page/page-node.ts";
import { descendantText, findDescendant } from "../page/tree.ts";
import { escapeText } from "../text/escape.ts";
import { hasWords, oneLine, shorten } from "../text/words.ts";
import { shareOfRing } from "./gauges.ts";
import { roleOf } from "./roles.ts";

const MAX_ALT_LENGTH = 200;
const MAX_MARK_LENGTH = 80;
const CHART_MARKS = new Set(["rect", "circle", "path"]);
/** After a name, and perhaps before a unit. Not "Path 12", which a drawing program leaves. */
const ENDS_IN_FIGURE = /[:,=] ?[-−]?\p{Sc}?\d[\d.,]* ?\S{0,12}$/u;
const SAYS_NOTHING =
  /^(\W*|.?.?|(an? |the )?(image|img|photo|picture|icon|logo|avatar|thumbnail|banner|spacer|alt|null|undefined|default)\W*\d*)$/i;
const FILE_NAME = /\.(png|jpe?g|gif|webp|svg|avif)\b|^\S*[_/]\S*$|^(\w+-){2,}\w+$|^[\da-f-]{12,}$/i;

/** An image's alternative text, if it tells a reader anything. */
export function usefulAlt(node: PageNode): string {
  const alt = oneLine(node.attr("alt") ?? node.attr("aria-label") ?? (node.name === "img" ? null : node.attr("title")) ?? "");
  return SAYS_NOTHING.test(alt) || FILE_NAME.test(alt) ? "" : shorten(alt, MAX_ALT_LENGTH);
}

/** The Markdown that stands for the element, or null if its content is to be read. */
export function standInFor(node: PageNode, role: string): string | null {
  const { name, classes } = node;
  if (isFormula(node)) return formulaFor(node);
  if (CHART_MARKS.has(name)) return chartMarkFor(node) ?? (role === "img" ? imageFor(node, role) : null);
  if (name === "img" || name === "svg" || (role === "img" && node.hasAttr("aria-label"))) return imageFor(node, role);
  if (name === "progress" || name === "meter") return gaugeFor(node);
  if ((role === "progressbar" || role === "meter") && !hasWords(descendantText(node))) return scriptedGaugeFor(node);
  if (role === "" && isBar(classes) && node.children().length === 0) return widthShareOf(node) ?? null;
  if (isLabelledIcon(node)) return imageFor(node, role);
  return name === "rp" || isAboutDrawing(node) || isIconLigature(node) || isGutter(node) ? "" : null;
}

/** An icon of a font that its page has given words, as it would a picture. */
const isLabelledIcon = (node: PageNode): boolean =>
  (node.hasAttr("title") || node.hasAttr("aria-label")) && mayBeIcon(node) && node.children().length === 0;

const isBar = hasClassLike(/^progress[-_]*(bar|fill)$/i);

/** A bar or a point gives its value only by its size, and in words for a tooltip. */
function chartMarkFor(shape: PageNode): string | null {
  const words = authoredName(shape);
  return words.length <= MAX_MARK_LENGTH && ENDS_IN_FIGURE.test(words) ? `(${escapeText(words)})` : null;
}

const isAboutDrawing = (node: PageNode): boolean => (node.name === "desc" || node.name === "metadata") && node.isInSvg;

const hasGutterClass = hasClassLike(/(^|[-_])(gutters?|gutter-wrapper|line-?numbers?)$/i);

/** The line numbers beside an editor's text. */
function isGutter(node: PageNode): boolean {
  if (!hasGutterClass(node.classes) || node.name === "pre" || node.name === "code") return false;
  const isAside = [node, node.parent, node.parent?.parent].some((each) => each?.attr("aria-hidden") === "true");
  return isAside && !/\p{L}/u.test(descendantText(node));
}

function isReadInSvg(node: PageNode): boolean {
  const { name } = node;
  if (name === "text" || name === "foreignObject" || name === "a" || isControlRole(roleOf(node))) return true;
  // A seat in a plan, or a country on a map.
  const shape = name === "title" ? node.parent! : node;
  return shape.takesClicks && shape.name !== "svg" && (shape !== node || node.hasAttr("aria-label"));
}

function imageFor(node: PageNode, role: string): string | null {
  if (node.name === "svg" && (findDescendant(node, isReadInSvg) || isPlan(node))) return null;
  const alt = node.attr("alt") ?? "";
  if (alt.length <= 16 && /^(\p{Extended_Pictographic}|\p{Emoji_Modifier}|\u200d|\ufe0f)+$/u.test(alt)) return alt;
  const tex = node.name === "img" ? formulaInPicture(node) : null;
  if (tex) return tex;
  const useful = node.attr("aria-hidden") === "true" || role === "presentation" ? "" : usefulAlt(node);
  return useful ? `![${escapeText(useful)}]` : node.name === "svg" ? percentage(shareOfRing(node)) : "";
}

const percentage = (share: number): string => (Number.isFinite(share) ? `${Math.round(share * 100)}%` : "");

function gaugeFor(node: PageNode): string {
  const [value, min, max] = ["value", "min", "max"].map((name) => parseFloat(node.attr(name) ?? ""));
  const least = (node.name === "meter" && min) || 0;
  return percentage(Math.min(1, Math.max(0, (value - least) / ((Number.isNaN(max) ? 1 : max) - least))));
}

/** Null for one that tells no value, or that holds a control. */
function scriptedGaugeFor(node: PageNode): string | null {
  const [now, least, most] = ["now", "min", "max"].map((name) => parseFloat(node.attr(`aria-value${name}`) ?? ""));
  if (node.attr("aria-hidden") === "true" || findDescendant(node, (each) => nativeKind(each) !== null)) return null;
  return percentage((now - (least || 0)) / ((most || 100) - (least || 0))) || (statedShareOf(node) ?? null);
}
