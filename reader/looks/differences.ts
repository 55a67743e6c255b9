// A comparison of two versions may show what went and what came only in red and green. Without that, both read as one text.
import { type Branch, filterBranches, hasOwnText, isBranch, textOf } from "../tree/branch.ts";
import { groundNameOf } from "./paint.ts";

const SIGNS: Readonly<Record<string, string>> = { red: "- ", green: "+ " };

const groundOf = ({ node, textLength }: Branch): string => (textLength > 0 && node.mayPaint ? groundNameOf(node) : "");
const isChanged = (branch: Branch): boolean => groundOf(branch) in SIGNS;
const hasBoth = (changed: Branch[]): boolean => new Set(changed.map(groundOf)).size === 2;

export function markChangedWords(sentence: Branch): void {
  const changed = sentence.children.filter((child): child is Branch => isBranch(child) && child.flow === "inline" && isChanged(child));
  if (!hasBoth(changed) || !hasOwnText(sentence) || changed.some(({ isStruck }) => isStruck)) return;
  for (const words of changed) words.look = groundOf(words);
}

export function markChangedLines(code: Branch): void {
  const changed = filterBranches(code, (each) => each !== code && each.flow !== "inline" && isChanged(each));
  if (!hasBoth(changed) || changed.every((line) => /^[\d\s]*[-+−]/.test(textOf(line)))) return;
  for (const line of changed[0].parent!.branches) if (line.tag === changed[0].tag) line.children.unshift(SIGNS[groundOf(line)] ?? "  ");
}
