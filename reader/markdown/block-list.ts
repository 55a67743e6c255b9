import type { Block } from "../text/block.ts";

/** A list item or a quotation that blocks are being written into. */
interface Container {
  /** What its first line starts with. Null once that line is written. */
  marker: string | null;
  indent: string;
}

/** Deeper containers indent no further. */
const MAX_NESTING = 10;
const OWN_NUMBER = /^(\d+)\\[.)] (?=[\p{L}[])/u;
const OWN_BULLET = /^[•·▪‣›»→] (?=[\p{L}[])/u;

/** Collects blocks, and gives their lines the markers and indents of the lists and quotations around them. */
export class BlockList {
  readonly blocks: Block[] = [];
  private readonly containers: Container[] = [];
  private listDepth = 0;
  private isListStarted = false;

  add(block: Block): void {
    if (this.containers.length === 0) return void this.blocks.push(block);
    const shown = this.containers.slice(-MAX_NESTING);
    const indent = shown.map((container) => container.indent).join("");
    const lead = shown.map((container) => container.marker ?? container.indent).join("");
    const continuesQuote = shown[0].indent === "> " && shown[0].marker === null;
    const gap = continuesQuote && !block.isTight && !this.isListStarted ? ">\n" : "";
    // A list that is styled without markers may write its own.
    const marker = shown.at(-1)!.marker;
    if (marker === "- " && !block.fence) block.text = block.text.replace(OWN_BULLET, "");
    else if (marker?.endsWith(". ")) block.text = block.text.replace(OWN_NUMBER, (own, number) => (`${number}. ` === marker ? "" : own));
    for (const container of shown) container.marker = null;
    block.text = gap + lead + block.text.replaceAll("\n", `\n${indent}`);
    block.fence &&= { opening: indent + block.fence.opening, closing: indent + block.fence.closing };
    block.isTight ||= this.isListStarted || continuesQuote;
    this.isListStarted = this.listDepth > 0;
    this.blocks.push(block);
  }

  inList(write: () => void): void {
    this.listDepth++;
    write();
    if (--this.listDepth === 0) this.isListStarted = false;
  }

  inContainer(marker: string, indent: string, write: () => void): void {
    this.containers.push({ marker, indent });
    write();
    this.containers.pop();
  }
}
