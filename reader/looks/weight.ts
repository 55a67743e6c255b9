// Unread mail is bolder than the rest of its list, and a feature that a plan lacks is paler.
import { hasClassLike } from "../../base/class-lists.ts";
import type { Rgba } from "../../base/color.ts";
import { type Branch, findBranch, lineageOf, textOf } from "../tree/branch.ts";
import { isDrawnBold } from "../tree/cells.ts";
import { backdropWithin, BLANK } from "../visibility/backdrop.ts";
import { over } from "../visibility/grounds.ts";
import { inkOf } from "../visibility/ink.ts";
import { opacityOf } from "../visibility/values.ts";
import { inkNameOf } from "./paint.ts";
import { columnsOf, type Peers } from "./peers.ts";

/** As a share of the strength of the clearest member's words. */
const MAX_STRENGTH_OF_GREYED = 0.6;

const namesWeight = hasClassLike(/bold|^(font|fw|css|sc)-|unread|(^|[-_])(read|new)$/i);

/** The lightness of the ground, and how far that of the words is from it. */
interface Tone {
  ground: number;
  strength: number;
}

/** Tells whether it has marked any. */
export function markBold(peers: Peers): boolean {
  const others = peers.others?.filter(({ member }) => isOfOneList(member, peers.members[0])) ?? [];
  const lined = others.map(({ parts }) => linedUp(parts, peers.parts[0]));
  const bold = columnsOf(peers).flatMap((column, at) => {
    const parts = [...column, ...lined.map((own) => own[at])].filter((part) => part !== null);
    const found = parts.every((part) => isCounterpart(part, parts[0])) ? parts.filter(isDrawnBold) : [];
    return found.length < parts.length ? found : [];
  });
  if (bold.length === 0 || isTotal(bold, peers)) return false;
  for (const part of bold) part.isBold = true;
  return true;
}

const isOfOneList = (one: Branch, other: Branch): boolean =>
  one.tag !== "tr" && one.node.classes.names.some((name) => other.node.classes.names.includes(name));

/** A row may have a tag more, or a button. Gives its part for each of the model's, as far as they agree from the start. */
function linedUp(parts: (Branch | null)[], model: (Branch | null)[]): (Branch | null)[] {
  const agrees = (part: Branch | null, at: number): boolean => Boolean(part && parts[at] && isCounterpart(parts[at], part));
  const end = model.findIndex((part, at) => !agrees(part, at));
  return model.map((_, at) => (end < 0 || at < end ? parts[at] : null));
}

/** Cards with as many parts may yet have different ones. Classes that have nothing in common tell that, unless they set the weight. */
function isCounterpart(one: Branch, other: Branch): boolean {
  const [names, otherNames] = [one, other].map(({ node }) => node.classes.names);
  const areAlike = names.length * otherNames.length === 0 || names.some((name) => otherNames.includes(name));
  return one.tag === other.tag && (areAlike || [one, other].some(({ node }) => namesWeight(node.classes)));
}

/** Its place and its name say what it is. */
function isTotal(bold: Branch[], { parts }: Peers): boolean {
  const last = parts.at(-1)!;
  return bold.every((part) => last.includes(part)) && /^\P{L}*\d\P{L}*(\p{Lu}{3})?$/u.test(textOf(bold.at(-1)!));
}

export function markGreyed(peers: Peers): void {
  for (const part of greyedAmong(peers)) part.look = "greyed";
}

/** The last part of each such member. */
export function greyedAmong(peers: Peers): Branch[] {
  const { members, parts } = peers;
  const isPale = members.map(() => true);
  for (const column of columnsOf(peers)) {
    const tones = column.map((part) => part && toneOf(part));
    const clearest = tones.reduce((one, other) => (!one || (other && other.strength > one.strength) ? other : one));
    column.forEach((part, at) => (isPale[at] &&= !part || isPaler(tones[at], clearest)));
    if (!isPale.includes(true)) return [];
  }
  return members.flatMap((member, at) => (isPale[at] && !saysWhy(member) ? parts[at].findLast((part) => part !== null)! : []));
}

export const isPalerThan = (words: Branch, other: Branch): boolean => isPaler(toneOf(words), toneOf(other));

const isPaler = (tone: Tone | null, other: Tone | null): boolean =>
  tone !== null && tone.ground === other?.ground && tone.strength < other.strength * MAX_STRENGTH_OF_GREYED;

const saysWhy = (member: Branch): boolean => findBranch(member, ({ isStruck, standIn }) => isStruck || Boolean(standIn)) !== null;

const lightnessOf = ([red, green, blue]: Rgba): number => 0.3 * red + 0.59 * green + 0.11 * blue;

/** Null over a picture, and for coloured words. */
function toneOf(part: Branch): Tone | null {
  if (inkNameOf(part.node) !== "grey") return null;
  const nodes = lineageOf(part).map(({ node }) => node);
  const opacity = nodes.reduce((product, node) => product * (node.mayConceal ? opacityOf(node) : 1), 1);
  const backdrop = nodes.reduceRight((behind, node) => (node.mayPaint ? backdropWithin(node, behind) : behind), BLANK);
  const [ink, ground] = [inkOf(part.node, part.node, opacity, backdrop), backdrop.color];
  return ink && ground && { ground: lightnessOf(ground), strength: Math.abs(lightnessOf(over(ink, ground)) - lightnessOf(ground)) };
}
