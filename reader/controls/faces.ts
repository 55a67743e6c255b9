// Where in the text a control is written.
import type { PageNode } from "../page/page-node.ts";
import { hasWords } from "../text/words.ts";
import { findBranch, lineageOf, type Branch } from "../tree/branch.ts";
import type { ControlKind } from "../tree/control.ts";
import { isInitials } from "./initials.ts";

/** A longer link or clickable area with blocks in it is a card: its title is the control, and the rest is text. */
const MAX_PLAIN_LENGTH = 80;
export const MAX_BUTTON_LENGTH = 200;

/** The pointer becomes a hand over this very element. */
export function showsHand(node: PageNode): boolean {
  return node.style("cursor") === "pointer" && node.parent !== null && node.parent.style("cursor") !== "pointer";
}

/** Makes `face`, which is `branch` or lies in it, stand for a control. */
export function place(kind: ControlKind, node: PageNode, face: Branch, branch: Branch, address?: string): void {
  const href = kind === "link" ? (address ?? node.attr("href")) : null;
  const target = href === null ? null : (node.document.resolve(href)?.href ?? href);
  const isInPage = href !== null && /^#[^/!]/.test(href);
  face.control = { kind, node, id: node.id, branch: face, target, isInPage, label: "", row: null, distinction: "", mask: null };
  for (let each: Branch | null = face; each && each !== branch.parent; each = each.parent) each.addUp();
}

/** Its words stay, as text. */
export function dropButton(face: Branch): void {
  face.control = null;
  for (const each of lineageOf(face)) each.fieldCount--;
}

/** The branch that the control is written in place of. Null if it only wraps other controls. */
export function faceOf(branch: Branch, kind: ControlKind): Branch | null {
  const heading = branch.holdsBlocks
    ? findBranch(branch, (each) => each.headingLevel > 0 && each.textLength > 0 && each.controlCount === 0)
    : null;
  if (heading) return heading.wrap(0, heading.children.length);
  const isLong = branch.textLength > (kind === "link" ? MAX_PLAIN_LENGTH : MAX_BUTTON_LENGTH);
  const isCard = branch.tag === "tr" || (isLong && (branch.holdsBlocks || kind !== "link")) || (kind !== "link" && holdsList(branch));
  if (branch.controlCount === 0 && !isCard) {
    return /^(h\d|td|th|li|dt|dd|pre|table|ul|ol)$/.test(branch.tag) ? branch.wrap(0, branch.children.length) : branch;
  }
  return firstLineOf(branch) ?? (kind === "link" || (branch.tag === "summary" && branch.controlCount > 0) ? branch.wrap(0, 0) : null);
}

/** For a link or a button that has turned out to be a table's row. The totals are left for the caller to add up. */
export function moveFaceInto(cell: Branch, row: Branch): void {
  const face = (cell.holdsBlocks && firstLineOf(cell)) || cell.wrap(0, cell.children.length);
  [face.control, row.control] = [{ ...row.control!, branch: face }, null];
}

const isItem = ({ tag, textLength }: Branch): boolean => (tag === "li" || tag === "tr") && textLength > 0;

export function holdsList(branch: Branch): boolean {
  return branch.holdsBlocks && findBranch(branch, (each) => each.children.length > 1 && each.branches.filter(isItem).length > 1) !== null;
}

/** Initials are taken only if no other words are free. */
const firstLineOf = (branch: Branch): Branch | null => firstLineBut(branch, isInitials) ?? firstLineBut(branch, () => false);

function firstLineBut(branch: Branch, isPassedOver: (branch: Branch) => boolean): Branch | null {
  for (const [at, child] of branch.children.entries()) {
    if (typeof child === "string") {
      if (hasWords(child)) return branch.wrap(at, at + 1);
    } else if (!child.control && child.tag !== "label" && child.textLength > 0 && !isPassedOver(child)) {
      const isOneLine = !child.holdsBlocks && child.controlCount === 0 && child.tag !== "tr";
      const line = isOneLine ? child.wrap(0, child.children.length) : firstLineBut(child, isPassedOver);
      if (line) return line;
    }
  }
  return null;
}
