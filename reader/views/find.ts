// `find` keeps the sections that hold a text, under their headings.
import { withContext, type Block } from "../text/block.ts";
import { withoutSyntax } from "../text/escape.ts";
import { splitLongBlocks } from "../text/parts.ts";
import { searchable } from "../text/words.ts";

/** Of a longer section, only the blocks that match and their neighbours are kept. */
const MAX_SECTION_LENGTH = 2500;

export const holdsText = (markdown: string, wanted: string): boolean =>
  searchable(withoutSyntax(markdown)).includes(wanted) || searchable(markdown).includes(wanted);

/** The whole phrase is looked for first, and failing that, sections with each of its words. */
export function findSections(whole: readonly Block[], query: string): Block[] {
  const blocks = whole.flatMap((block) => (block.fence ? splitLongBlocks([block], { chars: MAX_SECTION_LENGTH }) : block));
  const phrase = searchable(query);
  const byPhrase = choose(blocks, [phrase]);
  const chosen = byPhrase.size > 0 || !phrase.includes(" ") ? byPhrase : choose(blocks, phrase.split(" "));
  return withContext(blocks, (block) => chosen.has(block), true);
}

function choose(blocks: readonly Block[], terms: string[]): Set<Block> {
  const chosen = new Set<Block>();
  let matchedLevel = Infinity;
  for (const section of sectionsOf(blocks)) {
    const hits = section.map((block) => terms.filter((term) => holdsText(block.text, term)));
    const level = section[0].headingLevel ?? Infinity;
    // A heading that matches brings its subsections, unless it is the title of the whole page.
    if (level <= matchedLevel) matchedLevel = level > 1 && hits[0].length === terms.length ? level : Infinity;
    const isUnderMatch = matchedLevel !== Infinity;
    if (!isUnderMatch && new Set(hits.flat()).size < terms.length) continue;
    const isWhole = isUnderMatch || section.reduce((length, { text }) => length + text.length, 0) <= MAX_SECTION_LENGTH;
    section.forEach((block, at) => {
      const isBeside = !block.header && !block.isTight && !block.fence && (hits[at - 1]?.length > 0 || hits[at + 1]?.length > 0);
      if (isWhole || hits[at].length > 0 || isBeside) chosen.add(block);
    });
  }
  return chosen;
}

function sectionsOf(blocks: readonly Block[]): Block[][] {
  const sections: Block[][] = [];
  for (const block of blocks) {
    if (block.headingLevel || sections.length === 0) sections.push([]);
    sections.at(-1)!.push(block);
  }
  return sections;
}
