// A rating is drawn as five stars whatever its value, which lies in their colours, their shapes or the width of a box.
import { hasClassLike, perClassList } from "../../base/class-lists.ts";
import { nameFromContent } from "../controls/accessible-name.ts";
import { ownIconNameOf } from "../controls/icons.ts";
import { drawnNameOf } from "../drawings/drawn-name.ts";
import { paintOf, widthShareOf } from "../drawings/traits.ts";
import { colorNameOf } from "../text/color-names.ts";
import { closestBranch, findBranch, isBranch, textOf, type Branch, type Item } from "../tree/branch.ts";
import { cutsOff } from "../visibility/values.ts";

const [LEAST_STARS, MOST_STARS] = [3, 10];
/** With the spaces between them, and some words. */
const MAX_ROW_ITEMS = 30;
const MAX_STATEMENT_LENGTH = 60;
const MAX_NEARBY_LENGTH = 80;
const STARS = /^([\s★☆⭐]\ufe0f?)*$/;
const OF_A_SCALE = /(\d+(?:[.,]\d+)?)\D{1,15}?(5|10)(?:[.,]0+)?(?![\d.,]?\d)/;
const ALONE = /^\D*([0-5](?:[.,]\d+)?)\D*$/;
/** Such as "rating-4", "stars-45" or "rating_r_4". */
const CODED = /^(?:rating|rated|stars)(?:[-_]+[a-z]{1,5})?[-_]*([1-5])(?:[-_]?([05]))?$/i;
const SAYS_RATING = /\b(stars?|rated|rating)\b/i;

const hasRatingClass = hasClassLike(/(?:^|[-_])(?:stars?|ratings?)(?![a-z])|Stars?(?![a-z])|Rating/);
/** The bars that show how many gave each rating are named after stars too. */
const hasStarsClass = perClassList(
  (names) => /star(?![a-rt-z])/i.test(names.join()) && !/bar|progress|histogram|meter/i.test(names.join()),
);

const isStarText = (item: Item | undefined): boolean => typeof item === "string" && /[★☆⭐]/.test(item) && STARS.test(item);

/** Call on a branch whose content is known. It tells cheaply whether `markRatings` need look at it. */
export function mayBeRating(branch: Branch): boolean {
  if (branch.controlCount > 0 || branch.textLength > MOST_STARS * 2) return false;
  return hasRatingClass(branch.node.classes) || (branch.textLength > 0 && isStarText(branch.children[0])) || isThirdDrawnStar(branch);
}

/** The first two spare every other drawing the work. */
function isThirdDrawnStar(icon: Branch): boolean {
  const row = icon.tag === "svg" && icon.parent && icon.parent.children.length <= MAX_ROW_ITEMS ? icon.parent.branches : [];
  const drawings = row.filter(({ tag }) => tag === "svg");
  return drawings.length === LEAST_STARS && drawings[LEAST_STARS - 1] === icon && drawnNameOf(icon.node) === "star";
}

/** For a picture's words, which may be the same for many products and tell of each. */
export const statesRating = (words: string): boolean => SAYS_RATING.test(words) && (OF_A_SCALE.test(words) || ALONE.test(words));

/** `candidates` are in order, with one that is inside another before it. */
export function markRatings(candidates: readonly Branch[]): void {
  const counted = new Set<Branch>();
  for (const branch of candidates.toReversed()) {
    if (closestBranch(branch, ({ standIn }) => Boolean(standIn)) || !STARS.test(textOf(branch))) continue;
    const rating = isOneStar(branch) ? null : (statedBy(branch) ?? filledShareOf(branch));
    if (rating) mark(branch, rating);
    const row = branch.parent?.children.length === 1 ? branch.parent.parent : branch.parent;
    if (rating || !row || counted.has(row)) continue;
    counted.add(row);
    countStarsIn(row);
  }
  for (const branch of candidates.toReversed()) {
    const value = branch.textLength === 0 && !isOneStar(branch) ? codedIn(branch) : null;
    if (value !== null && !closestBranch(branch, ({ standIn }) => standIn !== null)) mark(branch, [value, 5]);
  }
}

/** A sheet or a script draws the stars by a class or an attribute, in a way that we cannot count. */
function codedIn({ node }: Branch): number | null {
  const stated = ["data-rating", "data-score", "data-stars"].map((name) => node.attr(name)).find(Boolean);
  if (stated) return /^[0-5](\.\d+)?$/.test(stated) ? Number(stated) : null;
  const [, whole, tenths = "0"] = node.classes.names.map((name) => CODED.exec(name)).find(Boolean) ?? [];
  return whole ? Number(`${whole}.${tenths}`) : null;
}

type Rating = [value: number, most: number];

function mark(branch: Branch, [value, most]: Rating): void {
  if (value > most || findBranch(branch, ({ standIn }) => Boolean(standIn))) return;
  const figure = String(Number(value.toFixed(2)));
  const around = closestBranch(branch.parent, ({ textLength }) => textLength > branch.textLength);
  const figures = around && around.textLength <= MAX_NEARBY_LENGTH ? (textOf(around).match(/\d+[.,]\d+/g) ?? []) : [];
  // The page may give the exact figure beside stars that round it.
  const isWritten = figures.some((each) => Math.abs(numberIn(each) - value) <= 0.5);
  branch.standIn = isWritten ? "" : `★ ${figure}/${most}`;
}

const numberIn = (figure: string): number => Number(figure.replace(",", "."));

/** Words that are not drawn give only their figures. */
function statedBy({ node, textLength }: Branch): Rating | null {
  const words = node.attr("aria-label") ?? node.attr("title") ?? (textLength === 0 ? nameFromContent(node) : "");
  if (words.length > MAX_STATEMENT_LENGTH) return null;
  const [, value, most = "5"] = OF_A_SCALE.exec(words) ?? (SAYS_RATING.test(words) ? ALONE.exec(words) : null) ?? [];
  return value ? [numberIn(value), Number(most)] : null;
}

/** Each star of a row may have the words for the rating that it would give, or a filled part of its own. */
const isOneStar = ({ parent }: Branch): boolean =>
  parent !== null && parent.children.length <= MAX_ROW_ITEMS && parent.branches.filter(mayBeRating).length >= LEAST_STARS;

function filledShareOf(box: Branch): Rating | null {
  const fills = (each: Branch): boolean => !!widthShareOf(each.node) && (each !== box || cutsOff(box.node, "x"));
  const filled = (box.textLength > 0 || hasStarsClass(box.node.classes)) && findBranch(box, fills);
  // A row may fill each of its stars by itself.
  const isAlone = filled && !findBranch(box, (each) => each !== filled && fills(each));
  return isAlone ? [Number(widthShareOf(filled.node)!.slice(0, -1)) / 20, 5] : null;
}

interface Star {
  isHalf: boolean;
  /** The same for stars that are drawn alike. */
  look: string;
  paint: string;
}

function starsIn(item: Item, row: Branch): Star[] {
  const text = isBranch(item) ? textOf(item, MOST_STARS * 2) : item;
  const star = isBranch(item) ? (findBranch(item, (each) => each.branches.length === 0) ?? item) : row;
  const name = text.trim() || !isBranch(item) ? "" : ownIconNameOf(star.node) || drawnNameOf(star.node);
  if (text.trim() ? !isStarText(text) : !isBranch(item) || !(hasStarsClass(item.node.classes) || /\bstar\b/.test(name))) return [];
  const [classes, paint] = [`${isBranch(item) && item.node.attr("class")} ${star.node.attr("class")}`, paintOf(star.node)];
  const glyphs = text.match(/[★☆⭐]/g) ?? [`${name} ${classes.replace(/\d/g, "")} ${star.node.style("fill")}`];
  return glyphs.map((glyph) => ({ isHalf: /half/i.test(glyph), look: `${glyph} ${paint}`, paint }));
}

function countStarsIn(row: Branch): void {
  if (row.children.length > MAX_ROW_ITEMS || row.controlCount > 0) return;
  const found = row.children.map((item) => starsIn(item, row));
  const [stars, start, end] = [
    found.flat(),
    found.findIndex(({ length }) => length > 0),
    found.findLastIndex(({ length }) => length > 0) + 1,
  ];
  const value = stars.length >= LEAST_STARS && stars.length <= MOST_STARS ? valueOf(stars) : null;
  const isUnbroken = (item: Item, at: number): boolean => found[start + at].length > 0 || (!isBranch(item) && !item.trim());
  if (value !== null && row.children.slice(start, end).every(isUnbroken)) mark(row.wrap(start, end), [value, Math.max(5, stars.length)]);
}

const looksEmpty = ({ look }: Star): boolean => /empty|outline|border|regular|\bfar\b|-o\b|none/.test(look);
const isGold = ({ paint }: Star): boolean => /yellow|orange/.test(colorNameOf(paint));

/** Null where it cannot be told, or where letters tell it already. */
function valueOf(stars: Star[]): number | null {
  const [first] = stars;
  const full = stars.findIndex(({ look, isHalf }) => isHalf || look !== first.look);
  if (looksEmpty(first) || stars.some(({ look }) => look.startsWith(full < 0 ? "★" : "☆"))) return null;
  if (full < 0) return isGold(first) ? stars.length : null;
  const empty = stars.slice(stars[full].isHalf ? full + 1 : full);
  const isInOrder = empty.every((star) => star.look === empty[0].look && (isGold(first) || !isGold(star)));
  return isInOrder ? full + (stars[full].isHalf ? 0.5 : 0) : null;
}
