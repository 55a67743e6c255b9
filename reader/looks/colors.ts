// A red row may be overdue, a red figure a loss, and a green day free.
import { pixelsOf } from "../page/pixels.ts";
import { colorNameOf, isSignal } from "../text/color-names.ts";
import { type Branch, findBranch } from "../tree/branch.ts";
import { groundNameOf, groundWithin, hasGround, inkNameOf } from "./paint.ts";
import { columnsOf, isToldInWords, type Peers, wordsOf } from "./peers.ts";

/** An amount, a time or a date. */
const FIGURE = /^(?=.*\d)(\P{L}*\p{L}{1,3}(?!\p{L}))?\P{L}*$/u;
const SIGN = /^\p{Sc}?\s?[-+−–(▲▼↑↓]/u;
const MAX_FIGURE_LENGTH = 24;
/** In pixels. */
const LEAST_STRIPE = 3;

export function markColors(peers: Peers): void {
  const { members, parts } = peers;
  const colors = parts.map((own, at) => own.map((part) => (part ? signalOf(part, members[at]) : "")));
  markStripes(peers);
  if (colors.every((own) => own.every((color) => color === ""))) return;
  const columns = columnsOf(peers);
  const words = wordsOf(columns);
  const ofRows = members.map((member, at) =>
    colorOfRow(
      member,
      colors[at].filter((_, column) => parts[at][column]),
    ),
  );
  if (new Set(ofRows).size > 1 && !isOrnament(ofRows, members) && !isToldInWords(ofRows, words))
    ofRows.forEach((color, at) => color && (parts[at].findLast((part) => part !== null)!.look = `${color} row`));
  columns.forEach((column, index) => {
    const own = colors.map((row, at) => (ofRows[at] ? "" : row[index]));
    const differ = new Set(own.filter((_, at) => column[at] && !ofRows[at])).size > 1;
    if (!differ || isToldInWords(own, words)) return;
    column.forEach((part, at) => {
      if (own[at] && isBareFigure(words[index][at]) && !isExplainedWithin(members[at])) part!.look ||= own[at];
    });
  });
}

/** A line down a card's edge often has the colour of its priority or its state. */
function markStripes(peers: Peers): void {
  if (peers.members.every(({ node }) => node.styleKey === peers.members[0].node.styleKey)) return;
  const colors = peers.members.map(({ node }) =>
    pixelsOf(node, "border-left-width") >= LEAST_STRIPE ? colorNameOf(node.style("border-left-color")) : "",
  );
  if (!colors.includes("red") || new Set(colors).size === 1 || isToldInWords(colors, wordsOf(columnsOf(peers)))) return;
  colors.forEach((color, at) => isSignal(color) && (peers.parts[at].find((part) => part !== null)!.look = `${color} edge`));
}

/** For members of one part each: days or seats, the rules for a password, the lines of a log. Tells whether it has marked any. */
export function markItemColors({ members, parts }: Peers): boolean {
  const colors = parts.map(([part], at) => (part ? signalOf(part, members[at]) : ""));
  if (!colors.some((color) => color === "red" || color === "green") || new Set(colors).size === 1) return false;
  const [words] = wordsOf([parts.map(([part]) => part)]);
  const areLines = members[0].tag === "li" || members[0].tag === "tr" || members.every(({ keepsLines }) => keepsLines);
  const isTold = (at: number): boolean => SIGN.test(words[at]) || /[✓✔✗✘❌✅]/.test(words[at]) || isExplainedWithin(members[at]);
  const isPlainList = areLines && members.every(({ controlCount }) => controlCount === 0);
  if (!isPlainList && !words.every(isBareFigure) && !areStatusLights(members, colors, words)) return false;
  colors.forEach((color, at) => color && !isTold(at) && (parts[at][0]!.look = color));
  return true;
}

/** Services that are up or down. Tags have colours of all kinds, and one each. */
function areStatusLights(members: Branch[], colors: string[], words: string[]): boolean {
  const arePills = members.every((member) => hasGround(member) && member.tag !== "button" && member.linkCount === 0);
  const isShared = new Set(colors).size < colors.length && new Set(words).size === words.length;
  return arePills && isShared && !colors.includes("") && colors.includes("red") && colors.includes("green");
}

export function signalOf(part: Branch, member: Branch): string {
  const ground = groundWithin(part, member);
  return [ground ? groundNameOf(ground.node) : "", inkNameOf(part.node)].find(isSignal) ?? "";
}

/** A row's own ground counts even if a badge in it has another. */
function colorOfRow({ node }: Branch, ofParts: string[]): string {
  const ground = node.mayPaint ? groundNameOf(node) : "";
  if (isSignal(ground)) return ground;
  return ofParts.length > 1 && ofParts.every((color) => color === ofParts[0]) ? ofParts[0] : "";
}

/** Rows may be striped, and each card may have a colour of its own. */
function isOrnament(colors: string[], [first]: Branch[]): boolean {
  const isStriped = !colors.includes("red") && colors.every((color, at) => color === colors[at % 2]);
  const isCard = findBranch(first, ({ headingLevel }) => headingLevel > 0) !== null;
  return isStriped || isCard || (first.tag !== "tr" && new Set(colors).size === colors.length);
}

const isBareFigure = (text: string): boolean => text.length <= MAX_FIGURE_LENGTH && FIGURE.test(text) && !SIGN.test(text);

/** A price is red beside the one that is struck out, a change beside its arrow, and an item beside its cross. */
const isExplainedWithin = (member: Branch): boolean =>
  findBranch(member, ({ isStruck, standIn }) => isStruck || /^[↑↓✓✗]$/.test(standIn ?? "")) !== null;
