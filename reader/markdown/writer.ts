// Writes branches as blocks of Markdown.
import { parseInteger } from "../../base/strings.ts";
import { texSpansIn } from "../formulas/tex.ts";
import type { Block } from "../text/block.ts";
import { escapeLineStarts } from "../text/escape.ts";
import { hasWords, isPlainNumber, oneLine } from "../text/words.ts";
import { filterBranches, findBranch, isBranch, textOf, type Branch, type Item } from "../tree/branch.ts";
import type { Control } from "../tree/control.ts";
import { depthsOf, indentMark } from "../tree/insets.ts";
import { BlockList } from "./block-list.ts";
import { codeOf, fenced, isDrawing, isLineNumbers, languageOf } from "./code.ts";
import type { Notation } from "./notation.ts";
import { CODE, EMPHASIS, Run, STRONG, STRUCK } from "./run.ts";
import { captionOf, dataRowsOf, gridBlocks, gridOf, gridOfBoard, isGrid, type Row } from "./table.ts";

/** What a view shows of an outline. */
export interface Selection {
  /** In the order in which they are written. One that lies within a later one is not written again. */
  roots: Branch[];
  dropped: ReadonlySet<Branch>;
  /** Their own text is left out, but not the branches in them. */
  muted?: ReadonlySet<Branch>;
}

const MARKS = new Map([
  ...["b", "strong"].map((tag) => [tag, STRONG] as const),
  ...["i", "em"].map((tag) => [tag, EMPHASIS] as const),
  ...["code", "kbd", "samp", "tt"].map((tag) => [tag, CODE] as const),
]);

const PICTURE_OR_SIGN = /^(!\[|[★✓✗–↑↓(])/;

/** A `pre` with more of its text in links is a listing, not code. */
const MAX_LINK_SHARE_OF_CODE = 0.1;
const MAX_HEADING_LENGTH = 400;

export class Writer {
  /** The controls that were written. */
  readonly controls = new Set<Control>();
  private readonly list = new BlockList();
  private readonly notation: Notation;
  private readonly dropped: Set<Branch>;
  private readonly muted: ReadonlySet<Branch> | undefined;
  private run = new Run();
  private marks = 0;
  /** Set within a heading or a cell, which must stay on one line. */
  private isFlat = false;
  private mutedMarks = 0;
  private isInLabel = false;
  /** The list in a cell or a heading that an item was last written of. */
  private innerList: Branch | null = null;
  /** What the next paragraph or heading is to begin with. */
  private owedMark = "";

  constructor(notation: Notation, dropped: ReadonlySet<Branch>, muted?: ReadonlySet<Branch>) {
    this.muted = muted;
    this.notation = notation;
    this.dropped = new Set(dropped);
  }

  write(roots: readonly Branch[]): Block[] {
    for (const root of roots) {
      this.branch(root);
      this.endParagraph();
      this.dropped.add(root);
    }
    return this.list.blocks;
  }

  private branch(branch: Branch): void {
    if (this.dropped.has(branch)) return;
    const isBlock = branch.flow === "block" && !(branch.control && branch.parent?.labelOf);
    if (isBlock) this.endParagraph();
    else if (branch.flow !== "inline") this.run.space();
    const outer = this.marks;
    if (branch.isStruck) this.marks |= STRUCK;
    if (branch.opening) this.owedMark = branch.opening;
    if (branch.control) this.control(branch.control);
    else if (branch.standIn !== null) this.standIn(branch.standIn);
    else if (branch.footnote && !this.isFlat) this.contained(`[^${branch.footnote}]: `, "    ", branch);
    else this.structure(branch);
    this.marks = outer;
    if (isBlock) this.endParagraph();
    else if (branch.flow !== "inline") this.run.space();
    if (branch.opening) this.owedMark = "";
  }

  private structure(branch: Branch): void {
    const { tag } = branch;
    if (tag === "br") return this.lineBreak();
    if (this.isFlat && tag === "table") return this.innerTable(branch);
    if (this.isFlat && tag === "li" && branch.textLength > 0) return this.innerItem(branch);
    if (this.isFlat) return tag === "pre" ? this.marked(CODE, branch) : this.content(branch);
    if (branch.headingLevel && branch.textLength <= MAX_HEADING_LENGTH) return this.heading(branch);
    switch (tag) {
      case "ul":
      case "ol":
      case "menu":
        return this.items(branch);
      case "dl":
        return this.definitions(branch);
      case "blockquote":
        return this.contained("> ", "> ", branch);
      case "pre":
        return this.code(branch);
      case "table":
        return this.table(branch);
      case "td":
        return isLineNumbers(branch) ? undefined : this.content(branch);
      default:
        return this.content(branch);
    }
  }

  private content(branch: Branch): void {
    const wasInLabel = this.isInLabel;
    this.isInLabel ||= branch.labelOf !== null;
    this.marked(branch.holdsBlocks && branch.tag !== "b" && branch.tag !== "strong" ? 0 : (MARKS.get(branch.tag) ?? 0), branch);
    this.isInLabel = wasInLabel;
  }

  private marked(mark: number, branch: Branch): void {
    const outer = this.marks;
    this.marks |= ((branch.isBold ? mark | STRONG : mark) & ~this.mutedMarks) | (branch.isStruck ? STRUCK : 0);
    if (branch.lead) this.standIn(branch.lead);
    let previous: Item | undefined;
    for (let at = 0; at < branch.children.length; at++) {
      const child = branch.children[at];
      // A label's colon may stand outside it.
      if (typeof child === "string")
        this.text(typeof previous === "object" && previous.labelOf ? child.replace(/^\s?:/, "") : child, branch);
      else {
        if (child.tag === "span" && !(this.marks & CODE) && (typeof previous === "object" || child.node.hasAttr("class"))) {
          this.run.spaceBefore(textOf(child, 2), typeof previous === "object" && previous.textLength > 2 && child.textLength > 2);
        }
        this.branch(child);
      }
      previous = child;
    }
    this.marks = outer;
    if (branch.look) this.standIn(`(${branch.look})`);
  }

  private text(text: string, parent: Branch): void {
    if (this.isInLabel || this.muted?.has(parent)) return this.run.space();
    if (!parent.keepsLines) return this.words(text);
    text.split("\n").forEach((line, at) => {
      if (at > 0) this.lineBreak();
      this.words(line);
    });
  }

  private words(text: string): void {
    let from = 0;
    for (const { start, end, markdown } of this.marks & CODE ? [] : texSpansIn(text)) {
      this.run.text(text.slice(from, start), this.marks);
      this.run.finished(markdown);
      from = end;
    }
    this.run.text(text.slice(from), this.marks);
  }

  private lineBreak(): void {
    if (this.isFlat || this.run.endsLine) this.endParagraph();
    else this.run.lineBreak();
  }

  private standIn(markdown: string): void {
    if (!markdown || this.isInLabel) return;
    const isApart = PICTURE_OR_SIGN.test(markdown);
    if (isApart) this.run.space();
    this.run.finished(markdown);
    if (isApart) this.run.space();
  }

  private control(control: Control): void {
    const isField = control.kind !== "link";
    if (isField || hasSpaceAt(control.branch, 0)) this.run.space();
    this.controls.add(control);
    // The words of a button that holds others stand round it.
    const worded = control.branch.parent?.labelOf === control && control.kind === "button" ? control.branch.parent : control.branch;
    const isOther = (each: Branch): boolean => each.control !== null && each.control !== control;
    const found = filterBranches(worded, (each) => isOther(each) || each.isBold || each.lead !== "" || each.look !== "");
    const marked = found.filter((each) => !isOther(each));
    for (const { lead } of marked) if (lead) this.standIn(lead);
    const isBold = marked.some((each) => each.isBold) && !(this.mutedMarks & STRONG);
    const written = isBold ? `**${this.notation(control)}**` : this.notation(control);
    const struck = filterBranches(control.branch, ({ isStruck, textLength }) => isStruck && textLength > 0);
    const isAllStruck =
      (this.marks & STRUCK && !this.isInLabel) || (struck.length > 0 && struck[0].textLength === control.branch.textLength);
    this.run.finished(isAllStruck ? `~~${written}~~` : written);
    // A label is plain text, so it cannot show which of its words are struck out.
    if (!isAllStruck && struck.length > 0) this.run.text(` (struck out: ${struck.map((each) => textOf(each)).join(", ")})`, this.marks);
    for (const { look } of marked) if (look) this.standIn(`(${look})`);
    if (isField || hasSpaceAt(control.branch, -1)) this.run.space();
  }

  private endParagraph(): void {
    if (this.isFlat) return this.run.joinLines();
    if (this.run.isEmpty) return;
    const text = this.run.take();
    // A bullet or a bar that only stood between things that are gone.
    if (!/^[\s|·•/,:»›>–—-]*$/.test(text)) this.list.add({ text: this.takeMark() + escapeLineStarts(text) });
  }

  private takeMark(): string {
    const { owedMark } = this;
    this.owedMark = "";
    return owedMark;
  }

  /** The branch's content as one line of Markdown. */
  private line(branch: Branch, mutedMarks: number): string {
    const outer = { run: this.run, isFlat: this.isFlat, mutedMarks: this.mutedMarks, marks: this.marks };
    const marks = branch.parent?.isStruck ? STRUCK : this.marks & STRUCK;
    Object.assign(this, { run: new Run(), isFlat: true, mutedMarks, marks });
    if (!this.dropped.has(branch)) this.content(branch);
    const text = this.run.take();
    Object.assign(this, outer);
    return text;
  }

  private heading(branch: Branch): void {
    this.endParagraph();
    const text = this.line(branch, STRONG | EMPHASIS);
    if (text) this.list.add({ text: `${"#".repeat(branch.headingLevel)} ${this.takeMark()}${text}`, headingLevel: branch.headingLevel });
  }

  private contained(marker: string, indent: string, branch: Branch, label = ""): void {
    this.endParagraph();
    this.list.inContainer(marker, indent, () => {
      if (label) this.text(label, branch);
      if (branch.node.attr("aria-current") === "step") this.run.finished("(current) ");
      this.content(branch);
      this.endParagraph();
    });
  }

  private items(list: Branch): void {
    const items = list.branches.filter(({ tag }) => tag === "li");
    // Cards and posts are often list items, and read better as sections.
    const isSections = (item: Branch): boolean =>
      item.holdsBlocks && findBranch(item, (branch) => branch.headingLevel > 0 || branch.tag === "article") !== null;
    if (items.length === 0 || items.some(isSections)) return this.content(list);
    if (items.every((item) => item.flow !== "block" && !item.holdsBlocks)) return this.content(list);
    // A bullet before a lone link or button says nothing.
    const isLone = list.tag === "ul" && items.length === 1 && items[0].controlCount === 1 && list.parent?.tag !== "li";
    if (isLone && items[0].textLength === findBranch(list, ({ control }) => control !== null)?.textLength) return this.content(list);
    this.endParagraph();
    const step = list.node.hasAttr("reversed") ? -1 : 1;
    let number = (parseInteger(list.node.attr("start")) ?? (step < 0 ? items.length : 1)) - step;
    const depths = new Map(isColumn(list, items) ? depthsOf(items).map((depth, at) => [items[at], depth]) : []);
    this.list.inList(() => {
      for (const child of list.children) {
        if (typeof child === "string") this.text(child, list);
        else if (child.tag !== "li" || child.footnote || child.control) this.branch(child);
        else if (!this.dropped.has(child)) {
          const isNumbered = isPlainNumber(child.marker ?? "");
          number = parseInteger(isNumbered ? child.marker : child.node.attr("value")) ?? number + step;
          // Markdown has no "b." or "iv.", and the text may refer to them.
          const drawn = child.marker ?? (list.tag === "ol" && number < 0 ? `${number}.` : "");
          const label = hasWords(drawn) && !isNumbered ? `${oneLine(drawn)} ` : "";
          const marker = list.tag === "ol" && !label ? `${Math.min(Math.max(number, 0), 1e9)}. ` : "- ";
          const outer = this.owedMark;
          this.owedMark += indentMark(depths.get(child) ?? 0);
          this.contained(marker, " ".repeat(marker.length), child, label);
          this.owedMark &&= outer;
        }
      }
      this.endParagraph();
    });
  }

  /** Short definitions read "- **Term**: meaning". Long ones are left as paragraphs under their terms. */
  private definitions(list: Branch): void {
    const entries = filterBranches(list, ({ tag }) => tag === "dt" || tag === "dd");
    const total = (measure: (branch: Branch) => number): number => entries.reduce((sum, entry) => sum + measure(entry), 0);
    const isWhole =
      total((branch) => branch.textLength) === list.textLength && total((branch) => branch.controlCount) === list.controlCount;
    const isLong = (entry: Branch): boolean => entry.holdsBlocks && (entry.textLength > MAX_HEADING_LENGTH || entry.branches.length > 2);
    if (!isWhole || entries[0]?.tag !== "dt" || entries.some(isLong)) return this.content(list);
    this.endParagraph();
    let text = "";
    const flush = (): void => void (text && this.list.inContainer("- ", "  ", () => this.list.add({ text: escapeLineStarts(text) })));
    this.list.inList(() => {
      entries.forEach((entry, at) => {
        const [line, previous] = [this.line(entry, entry.tag === "dt" ? STRONG : 0), entries[at - 1]?.tag];
        if (entry.tag === "dt" && previous === "dd") [, text] = [flush(), ""];
        if (line) text = text ? `${text.replace(/ ?:$/, "")}${entry.tag === previous ? "; " : ": "}${line}` : line;
      });
      flush();
    });
  }

  private code(pre: Branch): void {
    if (pre.linkLength > pre.textLength * MAX_LINK_SHARE_OF_CODE && !pre.branches.some(({ tag }) => tag === "code"))
      return this.content(pre);
    if (isDrawing(pre)) return this.content(pre);
    this.endParagraph();
    const code = codeOf(pre);
    if (code.trim()) this.list.add(fenced(code, languageOf(pre)));
    for (const branch of filterBranches(pre, (each) => each.control !== null || this.dropped.has(each))) {
      if (!branch.control?.isInPage) this.branch(branch);
    }
  }

  private table(table: Branch): void {
    const rows = dataRowsOf(table, (row) => !this.dropped.has(row));
    if (!rows) return this.content(table);
    const caption = captionOf(table);
    if (caption) this.branch(caption);
    this.endParagraph();
    const grid = (table.isBoard ? gridOfBoard : gridOf)(rows, (cell) => this.line(cell, cell.tag === "th" ? STRONG : 0));
    for (const block of gridBlocks(grid.headers, grid.rows)) this.list.add(block);
    if (caption) this.dropped.add(caption);
    this.restOfGrid(table, rows);
  }

  /** What a grid holds beside the rows that were written, such as its paging. */
  private restOfGrid(table: Branch, rows: Row[]): void {
    if (!isGrid(table)) return;
    this.run.space();
    for (const { branch } of rows) this.dropped.add(branch);
    this.content(table);
  }

  /** Items on one line would run together: "New York Los Angeles". */
  private innerItem(item: Branch): void {
    if (item.parent === this.innerList) this.run.separate();
    this.content(item);
    this.innerList = item.parent;
  }

  /** A table in a cell reads "Seats: 5, Disks: 20; Seats: 9, Disks: 40". */
  private innerTable(table: Branch): void {
    const rows = table.controlCount === 0 && !captionOf(table) ? dataRowsOf(table, (row) => !this.dropped.has(row)) : null;
    if (!rows) return this.content(table);
    const grid = gridOf(rows, (cell) => this.line(cell, STRONG));
    const named = (cell: string, column: number): string[] =>
      cell ? [grid.headers[column] ? `${grid.headers[column]}: ${cell}` : cell] : [];
    const lines = grid.rows.map((row) => row.flatMap(named).join(", "));
    this.run.finished(lines.length > 0 ? lines.join("; ") : grid.headers.join(", "));
    this.restOfGrid(table, rows);
  }
}

/** In a row or a grid of items, a margin only keeps them apart. */
function isColumn(list: Branch, items: Branch[]): boolean {
  const isLine = ({ flow, textLength }: Branch): boolean => flow === "block" && textLength <= MAX_HEADING_LENGTH;
  return items.length > 1 && list.node.style("display") === "block" && items.every(isLine);
}

/** Whether a link's own text begins or ends with a space, which belongs outside its brackets. */
function hasSpaceAt(branch: Branch, end: 0 | -1): boolean {
  const item = branch.children.at(end);
  if (item === undefined || (isBranch(item) && (item.flow !== "inline" || item.textLength === 0))) return true;
  return isBranch(item) ? hasSpaceAt(item, end) : /\s/.test(item.at(end)!);
}
