// Cuts a page into passages, which are kept or left out whole: a paragraph, a heading, a plain list, a table, a piece of code.
import { findBranch, isBranch, textOf, type Branch, isList } from "../tree/branch.ts";
import { isInterface } from "./surroundings.ts";

export interface Passage {
  branch: Branch;
  /** False for the loose text of a box that also holds other passages. */
  isWhole: boolean;
  /** Its start, if it is long. */
  text: string;
  length: number;
  linkLength: number;
}

/** A table with a longer cell, and no head, lays a page out. */
const MAX_CELL_LENGTH = 600;
const SAMPLE_LENGTH = 200;

export function passagesOf(root: Branch, barred: ReadonlySet<Branch>, sampleLength = SAMPLE_LENGTH): Passage[] {
  const passages: Passage[] = [];
  const cut = (branch: Branch): void => {
    if (branch.textLength === 0 || barred.has(branch) || isInterface(branch)) return;
    const isWhole = isIndivisible(branch);
    const isLeftOut = (each: Branch): boolean => isInterface(each) || (!isWhole && standsAlone(each));
    let { textLength: length, linkLength } = branch;
    for (const child of branch.children) {
      if (isBranch(child) && isLeftOut(child)) [length, linkLength] = [length - child.textLength, linkLength - child.linkLength];
    }

    if (length > 0) passages.push({ branch, isWhole, text: textOf(branch, sampleLength / 2, isLeftOut), length, linkLength });
    if (!isWhole) for (const child of branch.children) if (isBranch(child) && standsAlone(child)) cut(child);
  };
  cut(root);
  return passages;
}

export const standsAlone = (branch: Branch): boolean => branch.flow === "block" || branch.holdsBlocks || branch.tag === "td";

function isIndivisible(branch: Branch): boolean {
  const { tag } = branch;
  if (!branch.holdsBlocks || branch.control || branch.headingLevel || tag === "pre") return true;
  if (isList(branch)) return branch.branches.every((item) => !item.holdsBlocks || isOneLine(item));
  const laysOut = (each: Branch): boolean =>
    (each.tag === "table" && each !== branch) || (each.tag === "td" && each.holdsBlocks && each.textLength > MAX_CELL_LENGTH);
  return tag === "table" && (branch.branches.some((part) => part.tag === "thead") || !findBranch(branch, laysOut));
}

function isOneLine(branch: Branch): boolean {
  const whole = branch.holdsBlocks && branch.branches.find(({ textLength }) => textLength === branch.textLength);
  return whole ? isOneLine(whole) : !branch.holdsBlocks;
}
