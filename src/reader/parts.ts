// Cuts a reading into parts that each hold at most a given number of characters.
import { joinBlocks, type Block } from "./markdown/block.ts";

/** Always at least one part. */
export function cutIntoParts(blocks: readonly Block[], limit: number): string[] {
  const parts: string[] = [];
  let part: Block[] = [];
  let length = 0;
  const add = (block: Block): void => {
    length += block.text.length + (part.length === 0 ? 0 : block.isTight ? 1 : 2);
    part.push(block);
  };
  for (const block of splitLongBlocks(blocks, limit)) {
    if (part.length > 0 && length + block.text.length + (block.isTight ? 1 : 2) > limit) {
      const carried = takeOpener(part, block, limit);
      parts.push(joinBlocks(part));
      [part, length] = [[], 0];
      if (carried) add(carried);
    }
    add(block);
  }
  return [...parts, joinBlocks(part)];
}

/** What the next part must begin with: its table's header, or a heading that would otherwise end this one. */
function takeOpener(part: Block[], next: Block, limit: number): Block | undefined {
  const last = part.at(-1)!;
  const opener = next.header ?? (last.headingLevel && part.length > 1 ? last : undefined);
  if (!opener || opener.text.length + next.text.length + 2 > limit) return undefined;
  if (opener === last && part.length > 1) part.pop();
  return opener;
}

export function splitLongBlocks(blocks: readonly Block[], limit: number): Block[] {
  return blocks.flatMap((block) => (block.text.length > limit ? split(block, limit) : block));
}

function split(block: Block, limit: number): Block[] {
  const { opening = "", closing = "" } = block.fence ?? {};
  const room = limit - opening.length - closing.length - 2;
  if (!block.fence || room < limit / 4) return cutText(block.text, limit, true).map((text) => ({ text }));
  const code = block.text.slice(block.text.indexOf("\n", block.text.indexOf("```")) + 1, -closing.length - 1);
  return cutText(code, room, false).map((text) => ({ text: `${opening}\n${text}\n${closing}` }));
}

function cutText(text: string, limit: number, isProse: boolean): string[] {
  const pieces: string[] = [];
  let from = 0;
  while (text.length - from > limit) {
    const window = text.slice(from, from + limit + 1);
    const end = bestCut(window, isProse);
    pieces.push(window.slice(0, end));
    from += end + (window[end] === "\n" || (isProse && window[end] === " ") ? 1 : 0);
  }
  return [...pieces, text.slice(from)];
}

/** At a line's end, or else between words, and not within a control, a piece of code, an escape or a character. */
function bestCut(window: string, isProse: boolean): number {
  const lineEnd = window.lastIndexOf("\n");
  if (lineEnd > window.length / 2) return lineEnd;
  const limit = window.length - 1;
  const open = isProse ? unclosedAt(window.slice(0, limit)) : -1;
  if (open > 0) return window[open - 1] === " " && open > 1 ? open - 1 : open;
  const space = isProse ? lastSpaceOutsideControls(window) : -1;
  if (space > 0) return space;
  const backslashes = isProse ? window.slice(Math.max(0, limit - 50), limit).match(/\\*$/)![0].length : 0;
  return limit > 1 && (backslashes % 2 === 1 || /[\ud800-\udbff]/.test(window[limit - 1])) ? limit - 1 : limit;
}

const SPAN = /\\[^]|(`+)[^]*?(?:(?<!`)\1(?!`)|$)|!?\[(?:\\[^]?|[^\\\]])*(?:\](?:\[[^\]]*\]?|\([^)]*\)?)?|$)/g;

/** Where the control or the piece of code that reaches the end of the text begins, or -1. */
function unclosedAt(text: string): number {
  let start = -1;
  for (const match of text.matchAll(SPAN)) if (match.index + match[0].length === text.length) start = match.index;
  return start;
}

function lastSpaceOutsideControls(text: string): number {
  return text.replace(SPAN, (span) => "x".repeat(span.length)).lastIndexOf(" ");
}
