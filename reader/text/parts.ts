// Cuts a reading into parts that each stay within a size.
import { joinBlocks, type Block } from "./block.ts";

export interface PartSize {
  chars: number;
  /** As `bytesInJson` counts them. */
  bytes?: number;
}

/** What a text takes in a message: UTF-8, with JSON's escapes. */
export function bytesInJson(text: string): number {
  return Buffer.byteLength(JSON.stringify(text)) - 2;
}

/** The share of a part that the text takes, by whichever measure is the tighter. */
function shareOf(text: string, { chars, bytes }: PartSize): number {
  return Math.max(text.length, bytes ? (bytesInJson(text) * chars) / bytes : 0);
}

/** Always at least one part. */
export function cutIntoParts(blocks: readonly Block[], size: PartSize): string[] {
  const parts: string[] = [];
  let part: Block[] = [];
  let used = 0;
  const costOf = (block: Block): number => shareOf(part.length === 0 ? block.text : (block.isTight ? "\n" : "\n\n") + block.text, size);
  const add = (block: Block): void => {
    used += costOf(block);
    part.push(block);
  };
  for (const block of splitLongBlocks(blocks, size)) {
    if (part.length > 0 && used + costOf(block) > size.chars) {
      const carried = takeOpener(part, block, size);
      parts.push(joinBlocks(part));
      [part, used] = [[], 0];
      if (carried) add(carried);
    }
    add(block);
  }
  return [...parts, joinBlocks(part)];
}

/** What the next part must begin with: its table's header, or a heading that would otherwise end this one. */
function takeOpener(part: Block[], next: Block, size: PartSize): Block | undefined {
  const last = part.at(-1)!;
  const opener = next.header ?? (last.headingLevel && part.length > 1 ? last : undefined);
  if (!opener || shareOf(`${opener.text}\n\n${next.text}`, size) > size.chars) return undefined;
  if (opener === last && part.length > 1) part.pop();
  return opener;
}

export function splitLongBlocks(blocks: readonly Block[], size: PartSize): Block[] {
  return blocks.flatMap((block) => (shareOf(block.text, size) > size.chars ? split(block, size) : block));
}

function split(block: Block, size: PartSize): Block[] {
  const { opening = "", closing = "" } = block.fence ?? {};
  const frame = `${opening}\n\n${closing}`;
  if (!block.fence || shareOf(frame, size) > size.chars * 0.75) return cutText(block.text, size, true).map((text) => ({ text }));
  const code = block.text.slice(block.text.indexOf("\n", block.text.indexOf("```")) + 1, -closing.length - 1);
  const room = { chars: size.chars - frame.length, bytes: size.bytes && size.bytes - bytesInJson(frame) };
  return cutText(code, room, false).map((text) => ({ text: `${opening}\n${text}\n${closing}` }));
}

function cutText(text: string, size: PartSize, isProse: boolean): string[] {
  const pieces: string[] = [];
  let from = 0;
  for (let limit; text.length - from > (limit = fittingLength(text.slice(from, from + size.chars), size));) {
    const window = text.slice(from, from + limit + 1);
    const end = bestCut(window, isProse);
    pieces.push(window.slice(0, end));
    from += end + (window[end] === "\n" || (isProse && window[end] === " ") ? 1 : 0);
  }
  return [...pieces, text.slice(from)];
}

/** How much of the text's start fits. */
export function fittingLength(text: string, { chars, bytes }: PartSize): number {
  let length = Math.min(text.length, chars);
  for (let taken; bytes && length > 1 && (taken = bytesInJson(text.slice(0, length))) > bytes;) {
    length = Math.max(1, Math.min(length - 1, Math.floor((length * bytes) / taken)));
  }
  return length;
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
