// What a page has logged, thrown and asked for: the `log` view.
import { cutShort } from "../../base/notes.ts";
import { fenced } from "../../reader/markdown/code.ts";
import type { Block } from "../../reader/text/block.ts";
import { type LogEntry, lineOf, logTime } from "../requests/log.ts";

const MAX_LINE_CHARS = 2000;

/** A page may log each key of a secret, or send each of its beginnings to a server, and no mask would know those. */
export class SecretTimes {
  readonly #spans: { from: number; to: number }[] = [];

  get hasAny(): boolean {
    return this.#spans.length > 0;
  }

  /** Gives the function to call when the secret has been typed. */
  begin(): () => void {
    const span = { from: logTime(), to: Infinity };
    this.#spans.push(span);
    return () => (span.to = logTime());
  }

  censor(entry: LogEntry): LogEntry[] {
    const { at, diagnostic } = entry;
    if (!this.hasAny || at < this.#spans[0].from) return [entry];
    if (this.#spans.some(({ from, to }) => at >= from && at <= to) && diagnostic.kind !== "request") return [];
    return [diagnostic.kind === "request" ? { at, diagnostic: { ...diagnostic, url: diagnostic.url.replace(/\?.*/s, "?…") } } : entry];
  }
}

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
