// Among tabs, chips, cards, tools or days to press, those that are chosen often differ only in their ground, their border or their ink.
import { hasClassLike } from "../../base/class-lists.ts";
import { parseColor } from "../../base/color.ts";
import { groupBy } from "../../base/groups.ts";
import { takenStateOf } from "../controls/taken.ts";
import type { PageNode } from "../page/page-node.ts";
import { pixelsOf } from "../page/pixels.ts";
import { colorNameOf, LEAST_TINT } from "../text/color-names.ts";
import { type Branch, filterBranches, findBranch, hasOwnText, lineageOf, wordedIn } from "../tree/branch.ts";
import { isDrawnBold } from "../tree/cells.ts";
import { isChoice, markupOf, sharesClass, statesOf } from "./choices.ts";
import { hasGround, inkNameOf } from "./paint.ts";
import { isPalerThan } from "./weight.ts";

const MAX_CHOICES = 60;
/** As a month has: plain days, past ones, today, a range and its ends. */
const MAX_KINDS = 5;
const MAX_LINK_LENGTH = 30;
const DESTRUCTIVE = /delete|remove|discard|revoke|reject|cancel|clear|out\b/i;
const RING = /\d\) 0px 0px 0px [1-9]|^0px 0px 0px [1-9]|, 0px 0px 0px [1-9]/;

const namesSwitch = hasClassLike(/toggle|switch|segment|(^|[-_])(tabs|pills)$/i);
const namesStripe = hasClassLike(/(^|[-_])(odd|even|alt)/i);

interface Member {
  face: Branch;
  /** From its words, or else its control, out to its own box. */
  path: Branch[];
}

interface Choice extends Member {
  grounds: string[];
  /** The colours of the lines round it and under it. */
  lines: string[];
  ink: string;
}

/** Call after the other marks, which it leaves a list to. */
export function markStandouts(holder: Branch): void {
  const all = holder.controlCount > 1 && holder.controlCount <= MAX_CHOICES ? choicesIn(holder) : [];
  // One that differs only while the pointer is on it has the markup of the others.
  const isStyledAsFirst = ({ path }: Member): boolean => path.every(({ node }, at) => node.styleKey === all[0].path[at]?.node.styleKey);
  if (all.every(isStyledAsFirst) || new Set(all.map(({ path }) => path.map(markupOf).join())).size === 1) return;
  const states = all.map(({ face }) => statesOf(face.control!));
  const isTold = (each: Branch): boolean => each.look !== "" || each.isBold;
  if (states.flat().some((state) => state !== "disabled") || all.some(({ path }) => findBranch(path.at(-1)!, isTold))) return;
  const choices = all.filter((_, at) => states[at].length === 0 && !takenStateOf(all[at].face.control!)).map(choiceOf);
  // Swatches have a ground each.
  const areSwatches = choices.length > 2 && new Set(choices.map(({ grounds }) => grounds.join())).size === choices.length;
  const kinds = [...groupBy(choices, ({ grounds, lines, ink }) => [areSwatches ? "" : grounds, lines, ink].join()).values()];
  if (kinds.length < 2 || kinds.length > MAX_KINDS || (choices.length === 2 && !areTwoWays(choices))) return;
  const usual = areStriped(choices) ? undefined : usualOf(kinds, areSwatches);
  const others = usual ? kinds.filter((kind) => kind !== usual && isVariantOf(kind[0].path, usual[0].path)) : [];
  if (!areSwatches && new Set(others.flatMap(([first]) => huesOf(first))).size > 1) return;
  for (const kind of others) for (const { face } of kind) face.look = lookOf(kind[0], usual![0]);
}

/** Each is all of a child, or of a cell in a month. */
function choicesIn(holder: Branch): Member[] {
  const isMonth = /^t(able|body)$/.test(holder.tag) && holder.textLength < holder.controlCount * 4;
  const boxes = isMonth ? filterBranches(holder, ({ tag }) => tag === "td") : holder.branches;
  const members = boxes.filter(({ controlCount }) => controlCount === 1);
  const found: Member[] = [];
  for (const member of holder.tag === "tr" ? [] : members) {
    const face = findBranch(member, ({ control }) => control !== null)!;
    const { kind, node } = face.control!;
    const isWhole = node === member.node || face.textLength === member.textLength;
    if (!isWhole || (kind === "link" && member.textLength > MAX_LINK_LENGTH) || !isChoice(face.control!)) return [];
    const lineage = lineageOf(holderOfMostWords(face));
    found.push({ face, path: lineage.slice(0, lineage.indexOf(member) + 1) });
  }
  return found;
}

/** A card's badge has colours of its own. */
function holderOfMostWords(box: Branch): Branch {
  const inner = hasOwnText(box) ? undefined : box.branches.find(({ textLength }) => textLength * 2 > box.textLength);
  return inner ? holderOfMostWords(inner) : box;
}

function choiceOf({ face, path }: Member): Choice {
  const nodes = [...new Set(path.map(({ node }) => node))];
  const isPainted = (color: string): boolean => (parseColor(color)?.[3] ?? 0) > 0.02;
  const [grounds, lines] = [nodes.map((node) => node.style("background-color")), nodes.flatMap(linesOf)].map((all) =>
    all.filter(isPainted),
  );
  return { face, path, grounds, lines, ink: `${path[0].node.style("-webkit-text-fill-color")} ${isDrawnBold(path[0])}` };
}

function linesOf(node: PageNode): string[] {
  const side =
    pixelsOf(node, "border-top-width") > 0 ? "border-top-color" : pixelsOf(node, "border-bottom-width") > 0 && "border-bottom-color";
  const shadow = node.style("box-shadow");
  const ring = shadow !== "none" && RING.test(shadow) ? (shadow.match(/rgba?\([^)]*\)/g) ?? []) : [];
  return [...(side ? [node.style(side)] : []), ...ring];
}

/** A tint is often a strong colour that is nearly clear. */
function huesOf({ grounds, lines, path }: Choice): string[] {
  const hueOf = (color: string): string => colorNameOf(`rgb(${parseColor(color)!.slice(0, 3).join(", ")})`, LEAST_TINT + 5);
  return [...[...grounds, ...lines].map(hueOf), inkNameOf(path[0].node)].filter((name) => name && name !== "grey").slice(0, 1);
}

const areStriped = (rows: Choice[]): boolean =>
  rows.length > 2 &&
  rows[0].grounds.join() !== rows[1].grounds.join() &&
  rows.every(({ path, grounds }, at) => path.at(-1)!.flow === "block" && grounds.join() === rows[at % 2].grounds.join()) &&
  (rows.length > 3 || rows.some(({ path }) => namesStripe(path.at(-1)!.node.classes)));

/** The commonest, or of two the barer. But most chips may be chosen, so a coloured ground is never usual beside a plain one. */
function usualOf(kinds: Choice[][], areSwatches: boolean): Choice[] | undefined {
  const plain = areSwatches ? kinds : kinds.filter(([first]) => huesOf(first).length === 0 || first.grounds.length === 0);
  const paintsOf = ([{ grounds, lines }]: Choice[]): number => grounds.length + lines.length;
  const [first, second] = (plain.length > 0 ? plain : kinds).toSorted((a, b) => b.length - a.length || paintsOf(a) - paintsOf(b));
  return second?.length === first.length && paintsOf(second) === paintsOf(first) ? undefined : first;
}

/** Most pairs are a main button and a lesser one. Not so two cards, two icons, two tabs, or the halves of a switch on its track. */
function areTwoWays(pair: Choice[]): boolean {
  const boxes = pair.map(({ path }) => path.at(-1)!);
  const isTab = ({ node }: Branch): boolean => pixelsOf(node, "border-bottom-width") > pixelsOf(node, "border-top-width");
  const isCard = (box: Branch): boolean => box.holdsBlocks && findBranch(box, (each) => wordedIn(each).length > 1) !== null;
  return boxes.some(isTab) || boxes.every(isCard) || boxes.every(({ textLength }) => textLength === 0) || isTrack(boxes[0].parent!);
}

const isTrack = (track: Branch): boolean =>
  track.branches.length === 2 &&
  (/group|tablist/.test(track.role) ||
    namesSwitch(track.node.classes) ||
    (track.node.style("display").startsWith("inline-") && hasGround(track)));

/** It is built as the other is, and has a class or a style of its own. */
function isVariantOf(path: Branch[], other: Branch[]): boolean {
  const agrees = ({ tag, node }: Branch, at: number): boolean =>
    tag === other[at].tag && node.style("font-size") === other[at].node.style("font-size");
  const differs = (each: Branch, at: number): boolean => markupOf(each) !== markupOf(other[at]);
  return (
    path.length === other.length && path.every(agrees) && path.some(differs) && sharesClass(closestWithClass(path), closestWithClass(other))
  );
}

const closestWithClass = (path: Branch[]): Branch => path.findLast(({ node, tag }) => tag !== "td" && node.hasAttr("class")) ?? path[0];

function lookOf(choice: Choice, usual: Choice): string {
  const [hue] = huesOf(choice);
  if (!hue && choice.face.textLength > 0 && isPalerThan(choice.path[0], usual.path[0])) return "greyed";
  const hasOwnPaint = (["grounds", "lines"] as const).some((kind) => choice[kind].some((color) => !usual[kind].includes(color)));
  // A button that deletes is red whether or not it is chosen.
  if (hue === "red" && DESTRUCTIVE.test(choice.face.control!.label)) return "";
  return hasOwnPaint || (hue && huesOf(usual).length === 0) || (isDrawnBold(choice.path[0]) && !isDrawnBold(usual.path[0]))
    ? "highlighted"
    : "";
}
