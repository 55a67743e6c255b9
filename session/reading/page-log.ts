// What a page has logged, thrown and asked for: the `log` view.
import { cutShort } from "../../base/notes.ts";
import { fenced } from "../../reader/markdown/code.ts";
import type { Block } from "../../reader/text/block.ts";
import { type LogEntry, lineOf } from "../requests/log.ts";

const MAX_LINE_CHARS = 2000;

/** `mask` sees each line whole, before it is cut short. */
export function logBlocks(entries: LogEntry[], mask: (text: string) => string): Block[] {
  const lines: { text: string; count: number }[] = [];
  for (const { diagnostic } of entries.toSorted((a, b) => a.at - b.at)) {
    const text = cutShort(mask(lineOf(diagnostic)), MAX_LINE_CHARS);
    if (lines.at(-1)?.text === text) lines.at(-1)!.count++;
    else lines.push({ text, count: 1 });
  }
  return lines.length > 0 ? [fenced(lines.map(({ text, count }) => (count > 1 ? `${text} (${count} times)` : text)).join("\n"))] : [];
}
