// Code is often in no `pre`: a sheet draws its box as one, or each line has a box or a break of its own. As prose it would lose its indentation.
import type { PageNode } from "../page/page-node.ts";
import { isLineNumbers } from "../markdown/code.ts";
import { asDrawn } from "../text/words.ts";
import { addUpAll, type Branch, closestBranch, findBranch, hasOwnText, isBranch, type Item, textOf } from "../tree/branch.ts";
import { cellsOf, isCell, rowsOf } from "../tree/cells.ts";

/** A longer one is a paragraph in a typewriter's font. */
const MAX_LINE_LENGTH = 300;

export const isMonospaced = (node: PageNode): boolean => /mono|consolas|menlo|monaco|courier/i.test(node.style("font-family"));

/** Whether one of a branch's texts may indent a line of code. */
export function mayIndentCode(text: string, { node, keepsLines }: Branch): boolean {
  const isIndented = keepsLines ? /\n[ \t]|^[ \t\xa0]{2}|^\t/.test(text) : text.includes("\xa0") && /^[ \t\n\r]*\xa0[ \xa0]/.test(text);
  return isIndented && node.style("white-space") !== "pre-line" && isMonospaced(node);
}

/** As `asDrawn`, but for the no-break spaces at its start. */
export function withIndent(text: string): string {
  const [spaces] = /^[ \t\n\r\xa0]*/.exec(text)!;
  return spaces.replace(/[ \t\n\r]+/g, " ").replace(/^ /, "") + asDrawn(text.slice(spaces.length));
}

/** `indented` are the branches for which `mayIndentCode` held. */
export function markCodeBlocks(indented: ReadonlySet<Branch>): void {
  const preformatted = [...indented].filter(({ keepsLines }) => keepsLines);
  for (const table of new Set(preformatted.map((branch) => closestBranch(branch, ({ tag }) => tag === "table"))))
    if (table) dropLineNumbers(table);
  const isWhollyCode = new Map<Branch, boolean>();
  const holders = new Set<Branch>();
  for (const branch of indented) {
    if (closestBranch(branch, ({ tag, control }) => tag === "pre" || control !== null)) continue;
    const block = closestBranch(branch, ({ flow, parent }) => flow === "block" || !parent)!;
    if (!isWhollyCode.has(block)) isWhollyCode.set(block, isAllCode(block));
    holders.add(isWhollyCode.get(block) ? block : stretchOfCodeIn(block, branch));
  }
  const lists = new Set<Branch>();
  for (const holder of holders) {
    if (isInTypewriterPage(holder)) continue;
    const isOneLine = holder.flow === "block" && !sourceOf(holder).trim().includes("\n");
    const line = isOneLine ? closestBranch(holder, isAmongOthers) : null;
    if (line) lists.add(line.parent!);
    else encloseIfCode(holder, 0, holder.children.length);
  }
  for (const list of lists) for (const [start, end] of runsOfLines(list).reverse()) encloseIfCode(list, start, end);
}

/** The first of two columns, if it only counts the rows and the second has words. */
function dropLineNumbers(table: Branch): void {
  const rows = rowsOf(table).map(cellsOf);
  const first = rows[0]?.[0] ? Number(textOf(rows[0][0])) : NaN;
  const isCounted = (cells: Branch[], at: number): boolean =>
    cells.length === 2 && cells[1].tag === "td" && textOf(cells[0]) === String(first + at);
  if (rows.length < 2 || !rows.every(isCounted) || !rows.every(([, line]) => isAllCode(line)) || !/\p{L}/u.test(textOf(table))) return;
  for (const [number] of rows) number.children = [];
  addUpAll(table);
}

/** The outermost branch in a block of prose that holds this one and has its font. */
const stretchOfCodeIn = (block: Branch, branch: Branch): Branch =>
  closestBranch(branch, (each) => each === block || each.parent === block || !isMonospaced(each.parent!.node))!;

const isFilled = (item: Item): boolean => (isBranch(item) ? item.textLength > 0 : item.trim() !== "");
const isAmongOthers = (branch: Branch): boolean =>
  branch.flow === "block" && branch.parent !== null && branch.parent.textLength > branch.textLength;
const isInTypewriterPage = (branch: Branch): boolean =>
  !branch.keepsLines && isMonospaced(closestBranch(branch, ({ tag, parent }) => tag === "body" || !parent)!.node);

const isAllCode = (branch: Branch): boolean =>
  branch.fieldCount === 0 &&
  !findBranch(
    branch,
    (each) => each.tag === "pre" || hasColumns(each) || (hasOwnText(each) && !isMonospaced(each.node) && !isLineNumbers(each)),
  );

/** As code they would run together. */
const hasSeveral = ({ branches }: Branch, isPart: (branch: Branch) => boolean): boolean =>
  branches.filter((each) => isPart(each) && isFilled(each) && !isLineNumbers(each)).length > 1;
const hasColumns = (branch: Branch): boolean => hasSeveral(branch, isCell);
const hasBoxesInRow = (branch: Branch): boolean => hasSeveral(branch, ({ flow }) => flow !== "inline");

function runsOfLines({ children }: Branch): [start: number, end: number][] {
  const isLine = (item: Item): boolean =>
    isBranch(item) &&
    item.flow === "block" &&
    item.textLength <= MAX_LINE_LENGTH &&
    !item.headingLevel &&
    isAllCode(item) &&
    !findBranch(item, hasBoxesInRow);
  const isGap = (item: Item): boolean =>
    !isFilled(item) && !(isBranch(item) && findBranch(item, (each) => Boolean(each.control ?? each.standIn)));
  const kinds = children.map((child) => (isGap(child) ? " " : isLine(child) ? "L" : "-")).join("");
  return [...kinds.matchAll(/L(?: *L)+/g)].map(({ 0: run, index }) => [index, index + run.length]);
}

function sourceOf(item: Item): string {
  if (!isBranch(item)) return item;
  return item.tag === "br" ? "\n" : item.children.map(sourceOf).join("") + (item.flow === "block" ? "\n" : "");
}

function encloseIfCode(holder: Branch, start: number, end: number): void {
  const items = holder.children.slice(start, end);
  const isWhole = !holder.children.some((child, at) => (at < start || at >= end) && isFilled(child));
  // Rows and items would be written by their table or their list.
  const outer = /^(table|tbody|ol|ul)$/.test(holder.tag) ? (holder.tag === "tbody" ? holder.parent! : holder) : null;
  if (outer ? !isWhole || outer.textLength > holder.textLength : isWhole && !isAllCode(holder)) return;
  if (!/\S\s*\n[\d.]*[ \t\xa0]+\S/.test(items.map(sourceOf).join("")) || holder.node.is("editingHost")) return;
  const at = outer?.parent!.children.indexOf(outer) ?? start;
  const code = (outer?.parent ?? holder).wrap(at, outer ? at + 1 : end, "pre");
  code.keepsLines = holder.keepsLines;
  dropLooseSpaces(code);
  addUpAll(code);
  for (let each = code.parent; each && !each.holdsBlocks; each = each.parent) each.addUp();
}

/** Those that a browser collapses: between boxes, and at the start of a line. */
function dropLooseSpaces(branch: Branch): void {
  branch.branches.forEach(dropLooseSpaces);
  if (branch.keepsLines) return;
  const startsLine = (before: Item | undefined): boolean =>
    before === undefined
      ? branch.flow !== "inline"
      : isBranch(before) && (before.tag === "br" || before.tag === "td" || before.flow === "block");
  branch.children = branch.children
    .map((child, at, all) => (!isBranch(child) && startsLine(all[at - 1]) ? child.replace(/^ /, "") : child))
    .filter((child) => child !== "");
}
