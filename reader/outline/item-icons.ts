// Most icons beside words are ornament. But a feature with a cross before it is one that a plan lacks, and an icon may give a figure its sign or its unit.
import { groupBy } from "../../base/groups.ts";
import { mayBeIcon, ownIconNameOf } from "../controls/icons.ts";
import { treeItemAround } from "../controls/tree-items.ts";
import { drawnNameOf } from "../drawings/drawn-name.ts";
import { paintOf, shapeOf } from "../drawings/traits.ts";
import { descendantText } from "../page/tree.ts";
import { colorNameOf } from "../text/color-names.ts";
import { verdictOf } from "../text/verdicts.ts";
import { COUNT } from "../text/words.ts";
import { closestBranch, findBranch, hasOwnText, isBranch, textOf, type Branch, type Item } from "../tree/branch.ts";
import { isCell } from "../tree/cells.ts";
import { usefulAlt } from "./stand-ins.ts";

const MAX_ITEM_LENGTH = 200;
const MAX_ITEM_PARTS = 40;
const MAX_NAME_LENGTH = 20;
/** From an icon up to the words that it stands beside. */
const MAX_STEPS = 4;
/** With fewer items, two drawings are as likely two ornaments. */
const LEAST_ITEMS_OF_TWO_KINDS = 3;
/** Not "close", which is on what can be dismissed. */
const PLAIN_CROSS = /^(circle |square )?(x|xmark|times|cross|ban)( circle| square| mark)?$/;
const ARROW = /^(?=.*\b(?:arrow|caret|trend|trending|triangle)\b).*?\b(up|down)(?:ward)?\b/;
/** Such as a tick, a cross and a dash. */
const MAX_KINDS = 3;
const SPOKEN_CHANGE = /\b(?:(increased?|up|higher|gain|rise)|(decreased?|down|lower|loss|fall))\b/i;
const MAX_CHANGE_LENGTH = 40;
const CHANGE = /^\p{Sc}?[\d.,]+ ?%/u;

interface Entry {
  icon: Branch;
  item: Branch;
  /** The icon's, in words. */
  name: string;
  /** Of the sign that it draws, if it has no name. */
  drawn?: string;
}

/** Call on a branch whose content is known. It tells cheaply whether `markItemIcons` need look at it. */
export const mayBeItemIcon = ({ node, textLength, controlCount }: Branch): boolean => textLength + controlCount === 0 && mayBeIcon(node);

/** `icons` are in order, with one that is inside another before it. */
export function markItemIcons(icons: readonly Branch[]): void {
  const lists = new Map<Branch, Map<Branch, Entry>>();
  const found = [...groupBy(icons, itemOf)].flatMap(([item, own]) =>
    item?.parent && own.length <= MAX_ITEM_PARTS ? own.map((icon): Entry => ({ icon, item, name: ownIconNameOf(icon.node) })) : [],
  );
  for (const entry of found) {
    const { item } = entry;
    if (markChange(entry) || markCount(entry) || markWord(entry) || (markPictured(entry) && !verdictOf(entry.name))) continue;
    const entries = lists.get(item.parent!) ?? new Map<Branch, Entry>();
    // An item may have an ornament too, or a button for help.
    if (!entries.has(item) || verdictOf(entry.name)) lists.set(item.parent!, entries.set(item, entry));
  }
  for (const entries of lists.values()) markList([...entries.values()]);
}

function itemOf(icon: Branch): Branch | null {
  let item = icon.parent;
  for (let steps = 0; item && steps < MAX_STEPS && !item.control && !item.standIn; steps++, item = item.parent) {
    if (item.textLength > 0) return item.textLength <= MAX_ITEM_LENGTH && item.children.length <= MAX_ITEM_PARTS ? item : null;
    if (isCell(item) || item.tag === "dd") break;
  }
  return null;
}

function markChange({ icon, item, name }: Entry): boolean {
  const isNameless = !name && icon.tag === "svg" && !icon.standIn && item.textLength <= MAX_CHANGE_LENGTH;
  const named = ARROW.exec(name)?.[1];
  if (!(named || isNameless) || !CHANGE.test(textAfter(icon, item) || textOf(item))) return false;
  const direction = named ?? spokenDirectionIn(item) ?? ARROW.exec(drawnNameOf(icon.node).replace("chevron", "caret"))?.[1];
  // Red is not always down, so the colour is given as it is.
  const color = direction ? "" : colorNameOf(paintOf(icon.node));
  if (direction) icon.standIn = direction === "up" ? "↑" : "↓";
  else if (color === "red" || color === "green") icon.standIn = `(${color} icon)`;
  return Boolean(icon.standIn);
}

/** By the words that only a screen reader is given. */
function spokenDirectionIn(item: Branch): string | undefined {
  const [, up, down] = SPOKEN_CHANGE.exec(descendantText(item.node).slice(0, MAX_ITEM_LENGTH)) ?? [];
  return textOf(item).includes(up ?? down) ? undefined : up ? "up" : down && "down";
}

/** A bare number has only its icon to say what it counts. */
function markCount({ icon, item, name }: Entry): boolean {
  const isNoun = name !== "" && name.length <= MAX_NAME_LENGTH && !verdictOf(name) && !/star|arrow|chevron|caret/.test(name);
  if (!isNoun || icon.tag === "img" || /\p{L}{2}/u.test(textOf(item)) || findBranch(icon, ({ standIn }) => !!standIn)) return false;
  const next = followersOf(icon, item).find((each) => (isBranch(each) ? each.textLength > 0 || mayBeItemIcon(each) : each.trim()));
  if (!next || !COUNT.test(wordsOf(next).trim()) || treeItemAround(icon)) return false;
  icon.standIn = `(${name})`;
  return true;
}

/** In the middle of a sentence an icon is one of its words, as in "Press ⚙ to change it". */
function markWord({ icon, item, name }: Entry): boolean {
  if (icon.parent !== item || icon.standIn || !name || name.length > MAX_NAME_LENGTH || icon.tag === "img") return false;
  const at = item.children.indexOf(icon);
  const [before, after] = [item.children[at - 1], item.children[at + 1]];
  if (typeof before !== "string" || typeof after !== "string" || !/\p{L} $/u.test(before) || !/^ \p{Ll}/u.test(after)) return false;
  icon.standIn = verdictOf(name) ?? (/^ (icon|button|symbol)/.test(after) ? `(${name})` : `(${name} icon)`);
  return true;
}

/** What follows a name and its colon may be only icons, or a picture of an address. */
function markPictured({ icon, item, name }: Entry): boolean {
  const words = name.length > 2 && name.length <= MAX_NAME_LENGTH ? name : "";
  if (
    (icon.tag !== "img" && (!words || /arrow|chevron|caret|angle|info|question|help|star/.test(words))) ||
    icon.standIn ||
    icon.node.attr("alt") === "" ||
    item.holdsBlocks ||
    item.controlCount > 0
  )
    return false;
  if (!textOf(item).endsWith(":") || textAfter(icon, item) !== "" || findBranch(icon, ({ standIn }) => !!standIn)) return false;
  icon.standIn = verdictOf(name) ?? (icon.tag === "img" ? `(picture${words && `: ${words}`})` : `(${words} icon)`);
  return true;
}

function followersOf(icon: Branch, item: Branch): Item[] {
  const child = closestBranch(icon, ({ parent }) => parent === item)!;
  return item.children.slice(item.children.indexOf(child) + 1);
}

const wordsOf = (item: Item): string => (isBranch(item) ? textOf(item) : item);
const textAfter = (icon: Branch, item: Branch): string => followersOf(icon, item).map(wordsOf).join("").trim();

/** Only where they are of a few kinds: a menu has another for each item, and is not worth the work. */
function nameDrawings(entries: Entry[]): void {
  const nameless = entries.filter(({ icon, name }) => !name && !icon.standIn && icon.tag === "svg");
  const { size } = new Set(nameless.length > 1 ? nameless.map(({ icon }) => shapeOf(icon.node)) : []);
  if (size < 2 || size > MAX_KINDS) return;
  for (const entry of nameless) entry.drawn = drawnNameOf(entry.icon.node);
}

function markList(entries: Entry[]): void {
  nameDrawings(entries);
  const verdicts = entries.map(({ name, drawn }) => verdictOf(drawn ?? name));
  const isMixed = verdicts.includes("✓") && (verdicts.includes("✗") || verdicts.includes("–"));
  const marks = isMixed ? verdicts : (marksOfTwoKinds(entries) ?? entries.map((entry) => (isCrossedOut(entry) ? "✗" : undefined)));
  entries.forEach((entry, at) => marks[at] && write(entry, marks[at]));
}

/** In a paragraph of its own, a mark could be taken for the next item's. */
function write({ icon, item }: Entry, mark: string): void {
  const words = item.holdsBlocks ? findBranch(item, hasOwnText) : null;
  if (words && words !== item) [icon.standIn, words.lead] = ["", mark];
  else icon.standIn = mark;
}

const isCrossedOut = ({ icon, item, name, drawn }: Entry): boolean =>
  item.tag === "li" && PLAIN_CROSS.test(drawn ?? name) && textAfter(icon, item) !== "";

/** Drawings that their page gives no name, or none that we know, still show which items agree. */
function marksOfTwoKinds(entries: Entry[]): string[] | null {
  const [{ item: first }] = entries;
  const isAlike = ({ icon, item, name }: Entry): boolean =>
    item.tag === first.tag && (!!icon.standIn || (!name && icon.tag === "svg" && textAfter(icon, item) !== ""));
  if (entries.length < LEAST_ITEMS_OF_TWO_KINDS || !entries.every(isAlike)) return null;
  const keys = entries.map(({ icon }) => icon.standIn || shapeOf(icon.node));
  const kinds = [...new Set(keys)];
  if (kinds.length !== 2 || kinds.includes("")) return null;
  const samples = kinds.map((kind) => entries[keys.indexOf(kind)].icon);
  if (samples.some(({ standIn, node }) => standIn && usefulAlt(node).length > MAX_NAME_LENGTH)) return null;
  const colors = samples.map(({ node }) => colorNameOf(paintOf(node)));
  const nameless = (at: number): string => (colors[0] !== colors[1] && colors[at] ? `${colors[at]} icon` : `icon ${at + 1}`);
  // A picture's own words lose their "!", so that they are not dropped as repeats.
  const marks = samples.map(({ standIn }, at) => `(${standIn?.replace(/^!\[(.*)\]$/, "$1") || nameless(at)})`);
  return keys.map((key) => marks[kinds.indexOf(key)]);
}
