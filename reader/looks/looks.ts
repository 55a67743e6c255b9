// What a page tells by look alone. A look is written only where it sets some members of a list apart from the others.
import { type Branch, hasContent, visit } from "../tree/branch.ts";
import { Badges } from "./badges.ts";
import { BoxTrees } from "./box-trees.ts";
import { markChoices } from "./choices.ts";
import { markColors, markItemColors } from "./colors.ts";
import { markChangedLines, markChangedWords } from "./differences.ts";
import { markDotOnControl, markDots, markLoneDot } from "./dots.ts";
import { markIndents, markLevel } from "./indents.ts";
import { isLabelled, type Peers, peersIn } from "./peers.ts";
import { markScale } from "./scales.ts";
import { markSelection } from "./selection.ts";
import { markBullets } from "./sheet-marks.ts";
import { markSides } from "./sides.ts";
import { markSorting } from "./sorting.ts";
import { markStandouts } from "./standouts.ts";
import { markSteps } from "./steps.ts";
import { markToggles } from "./toggles.ts";
import { markBold, markGreyed } from "./weight.ts";

const MAX_WORD_LENGTH = 12;

/** Marks an outline's branches when a view first shows them. Most lists are menus, which it does not. */
export class Looks {
  private readonly icons: readonly Branch[];
  private readonly marked = new Set<Branch>();
  private readonly trees = new BoxTrees();
  private badges: Badges | undefined;

  /** `icons` are the branches that may be one. */
  constructor(icons: readonly Branch[]) {
    this.icons = icons;
  }

  mark(roots: readonly Branch[], dropped: ReadonlySet<Branch>): void {
    const enter = (branch: Branch): boolean => {
      if (!hasContent(branch) || branch.tag === "svg" || branch.isBoard || dropped.has(branch)) return false;
      if (branch.role === "row") markLevel(branch);
      if ((branch.children.length > 1 || branch.tag === "pre") && !this.marked.has(branch)) this.markChildren(branch);
      return branch.tag !== "pre";
    };
    for (const root of roots) visit(root, enter);
  }

  private markChildren(holder: Branch): void {
    this.marked.add(holder);
    if (holder.tag === "pre") return markChangedLines(holder);
    if (holder.holdsBlocks) this.markBlocks(holder);
    else markLine(holder);
    const peers = peersIn(holder);
    if (holder.tag === "tr") markSorting(holder);
    if (peers) markPeers(peers, (this.badges ??= new Badges(this.icons)));
    if (holder.control) markDotOnControl(holder);
    markStandouts(holder);
  }

  private markBlocks(holder: Branch): void {
    markSides(holder);
    this.trees.mark(holder);
  }
}

function markLine(line: Branch): void {
  markChangedWords(line);
  markScale(line);
  markLoneDot(line);
}

function markPeers(peers: Peers, badges: Badges): void {
  const { members, parts } = peers;
  const isTable = members[0].tag === "tr";
  markDots(peers);
  const hasSteps = markSteps(peers);
  const hasBullets = !hasSteps && members.every(({ tag, controlCount }) => tag === "li" && controlCount === 0) && markBullets(peers);
  markToggles(peers);
  if (!hasSteps) markSelection(peers);
  if (members.length < (isTable ? 2 : 3)) return parts[0].length === 1 && members[0].fieldCount > 0 ? markChoices(peers) : undefined;
  badges.mark(peers);
  if (hasSteps || hasBullets) return;
  markIndents(peers);
  if (parts[0].length === 1) markItems(peers);
  // Tags in two parts are no rows.
  else if (members[0].tag === "span" && members[0].flow !== "block") return;
  else if (isTable || !parts.some(isSentence)) markRecords(peers);
  else markBold(wholeLinesOf(peers));
}

/** The parts that lie in no other. Bold words within a sentence are its author's. */
function wholeLinesOf({ members, parts, others }: Peers): Peers {
  const linesIn = (own: (Branch | null)[]) => own.filter((part) => !own.includes(part!.parent));
  const lines = parts.map(linesIn);
  return {
    members,
    parts: lines.every(({ length }) => length === lines[0].length) ? lines : lines.map(() => []),
    others: others?.map((other) => ({ ...other, parts: linesIn(other.parts) })),
  };
}

const isSentence = (parts: (Branch | null)[]): boolean => parts.some((part) => parts.includes(part!.parent));

function markRecords(peers: Peers): void {
  markColors(peers);
  if (!markBold(peers) && /^(tr|li)$/.test(peers.members[0].tag)) markGreyed(peers);
}

function markItems(peers: Peers): void {
  const { members } = peers;
  if (members.some(({ controlCount }) => controlCount > 0)) return markChoices(peers);
  const areWords = members.every(({ flow, textLength }) => flow !== "block" && textLength <= MAX_WORD_LENGTH);
  if (!markItemColors(peers) && (members[0].tag === "li" || (areWords && isLabelled(members[0].parent!)))) markGreyed(peers);
}
