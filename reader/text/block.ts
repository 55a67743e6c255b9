/** The unit that parts, `find` and `changes` work in: a paragraph, a heading, a list item, a table's row, a piece of code. */
export interface Block {
  text: string;
  /** Whether it follows the block before it with no blank line. */
  isTight?: boolean;
  headingLevel?: number;
  /** For a table's row, the header that must stand somewhere above it. */
  header?: Block;
  /** For code, the text's first and last lines, which each piece of it needs. */
  fence?: { opening: string; closing: string };
}

export function joinBlocks(blocks: readonly Block[]): string {
  return blocks.map((block, at) => (at === 0 ? "" : block.isTight ? "\n" : "\n\n") + block.text).join("");
}

/** The chosen blocks in their order, each with the headings and the table header that it stands under. */
export function withContext(blocks: readonly Block[], isChosen: (block: Block, index: number) => boolean, headings: boolean): Block[] {
  const kept: Block[] = [];
  let owed: Block[] = [];
  let lastHeader: Block | undefined;
  let previous: Block | undefined;
  blocks.forEach((block, index) => {
    if (block.headingLevel) owed = owed.filter((heading) => heading.headingLevel! < block.headingLevel!);
    if (!isChosen(block, index)) return void (headings && block.headingLevel && owed.push(block));
    kept.push(...owed.splice(0));
    if (block.header && block.header !== lastHeader) kept.push(block.header);
    kept.push(block.isTight && !block.header && previous !== blocks[index - 1] ? { ...block, isTight: false } : block);
    [lastHeader, previous] = [block.header ?? block, block];
  });
  return kept;
}
