// A page's text must stay text: it may not pass for a link, a field, a fence or any other Markdown.
import type { Block } from "./block.ts";
import { oneLine } from "./words.ts";

const INLINE_SYNTAX = /[\\`[\]]|(?<! )\*|\*(?! )|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|<(?=[a-zA-Z/!?])|&(?=#?\w+;)|~(?=~)/gu;
const MAY_HOLD_SYNTAX = /[\\`[\]*_<&~]/;
const LINE_SYNTAX = /^(?:#{1,6}(?= |$)|[>|]|[-+*](?= |$)|[-=](?=[-= ]*$))|^(\d{1,9})([.)])(?= |$)/gm;

export function escapeText(text: string): string {
  return MAY_HOLD_SYNTAX.test(text) ? text.replace(INLINE_SYNTAX, "\\$&") : text;
}

/** For text that is already escaped, and is about to stand at the start of its lines. */
export function escapeLineStarts(markdown: string): string {
  return markdown.replace(LINE_SYNTAX, (found, digits?: string, stop?: string) => (digits ? `${digits}\\${stop}` : `\\${found}`));
}

/** Markdown as it reads, for matching a caller's words against it. */
export function withoutSyntax(markdown: string): string {
  return markdown.replace(/\\([^\w\s]|_)|\]\[f?\d+\]|\]\([^\s()]*\)|[[*`]|~~/g, "$1");
}

/** Plain text as paragraphs, with its line breaks kept. */
export function paragraphsOf(text: string): Block[] {
  const paragraphs = text
    .split("\n")
    .map(oneLine)
    .join("\n")
    .trim()
    .split(/\n{2,}/);
  return paragraphs.filter(Boolean).map((paragraph) => ({ text: escapeLineStarts(escapeText(paragraph)) }));
}
