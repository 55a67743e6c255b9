// Lines of running text as paragraphs and headings.
import { escapeHtml } from "../common/html.ts";
import { medianOf } from "./geometry.ts";
import type { Line } from "./lines.ts";
import { RIGHT_TO_LEFT, UNSPACED } from "./wording.ts";

const MARKER = String.raw`(?:[•◦▪■●○‣–*☐☒✓-]|\(?(?:\d{1,3}|[a-zA-Z]|[ivx]{1,5})[.)]|\d{1,2}(?:\.\d{1,2})+\.?|\[\d{1,3}\])`;
const IS_MARKER = new RegExp(`^${MARKER}$`);
const BEGINS_ITEM = new RegExp(`^${MARKER} `);
const HEADING_SCALE = 1.25;
const MAX_HEADING_LENGTH = 150;
/** A shorter line has not wrapped, however narrow its neighbours are. In ems. */
const LEAST_MEASURE = 10;
/** In ems. Ideographs all have one width too, which is greater. */
const MAX_PITCH = 0.8;
const MAX_INDENT = 80;

export interface PageText {
  /** The size of most of it. */
  size: number;
  /** In lower case. They tell a word that was broken at the end of a line from one that has a hyphen. */
  words: ReadonlySet<string>;
}

interface TextLine {
  text: string;
  html: string;
  left: number;
  right: number;
  y: number;
  size: number;
  /** The width of each of its glyphs, or 0 if they differ. */
  pitch: number;
}

export const isMarker = (text: string): boolean => IS_MARKER.test(text);

export function paragraphsHtml(lines: Line[], page: PageText): string {
  const all = lines.map(textLineOf);
  const steps = all.slice(1).map((line, at) => (line.y - all[at].y) / line.size);
  // Text may be double-spaced throughout.
  const usual = steps.length > 3 ? Math.min(medianOf(steps), 2.5) : 1.2;
  const paragraphs: TextLine[][] = [];
  all.forEach((line, at) => {
    const above = all[at - 1];
    const isNew = !above || steps[at - 1] > Math.max(usual, 1.1) * 1.3 || Math.abs(line.size / above.size - 1) > 0.15;
    if (isNew) paragraphs.push([line]);
    else paragraphs.at(-1)!.push(line);
  });
  return paragraphs.map((paragraph) => codeHtml(paragraph) ?? paragraphHtml(paragraph, page)).join("");
}

function textLineOf({ pieces, y, size }: Line): TextLine {
  const read =
    pieces.every(({ text }) => RIGHT_TO_LEFT.test(text) || !/\p{L}/u.test(text)) && pieces.some(({ text }) => RIGHT_TO_LEFT.test(text))
      ? pieces.toReversed()
      : pieces;
  const [text, html] = [read.map((piece) => piece.text).join(" "), read.map((piece) => piece.html).join(" ")];
  const { width } = pieces[0].glyphs[0];
  const pitch =
    width < size * MAX_PITCH && pieces.every(({ glyphs }) => glyphs.every((glyph) => Math.abs(glyph.width - width) < 0.01)) ? width : 0;
  return { text, html, pitch, left: pieces[0].left, right: pieces.at(-1)!.right, y, size };
}

/** Lines of fixed width that are indented under one another. Figures have one width in any font. */
function codeHtml(lines: TextLine[]): string | null {
  const margin = lines.reduce((least, { left }) => Math.min(least, left), Infinity);
  const indents = lines.map(({ left, pitch }) => (pitch > 0 ? Math.min(Math.round((left - margin) / pitch), MAX_INDENT) : NaN));
  if (indents.some(Number.isNaN) || !indents.slice(1).some(Boolean) || !lines.some(({ text }) => /\p{L}{3}/u.test(text))) return null;
  return `<pre>${lines.map(({ text }, at) => " ".repeat(indents[at]) + escapeHtml(text)).join("\n")}</pre>`;
}

function paragraphHtml(lines: TextLine[], page: PageText): string {
  const length = lines.reduce((sum, { text }) => sum + text.length, 0);
  const isHeading = lines[0].size >= page.size * HEADING_SCALE && length > 2 && length <= MAX_HEADING_LENGTH;
  const isRightToLeft = RIGHT_TO_LEFT.test(lines[0].text[0]);
  const endOf = ({ left, right }: TextLine): number => (isRightToLeft ? -left : right);
  const margin = lines.reduce((most, line) => Math.max(most, endOf(line)), -Infinity);
  const written = lines.map((line, at) => {
    const next = lines[at + 1];
    if (!next) return line.html;
    if (!hasWrapped(line, next, margin - endOf(line))) return `${line.html}<br>`;
    if (UNSPACED.test(line.text.at(-1)!) && UNSPACED.test(next.text[0])) return line.html;
    const [head, tail] = [/[\p{L}-]*\p{L}-$/u.exec(line.text.slice(-40))?.[0], /^[\p{L}-]+/u.exec(next.text)?.[0]];
    if (!head || !tail) return /\S[-–—/]$/.test(line.text.slice(-2)) ? line.html : `${line.html} `;
    return keepsHyphen(head.slice(0, -1).toLowerCase(), tail, page.words) ? line.html : line.html.replace(/-$/, "");
  });
  // A link that wraps is one link.
  const html = written
    .join("")
    .replace(
      /(<a href="[^"]*">)[^<]*(?:<\/a> ?\1[^<]*)+/g,
      (links, opening) => opening + links.replaceAll(opening, "").replaceAll("</a>", ""),
    );
  return isHeading ? `<h3>${html}</h3>` : `<p>${html}</p>`;
}

function keepsHyphen(head: string, tail: string, words: ReadonlySet<string>): boolean {
  if (!/^\p{Ll}+$/u.test(tail) || head.includes("-") || words.has(`${head}-${tail}`)) return true;
  return !words.has(head + tail) && head.length > 3 && tail.length > 4 && words.has(head);
}

/** The next line's first word would not have fitted. */
function hasWrapped(line: TextLine, next: TextLine, room: number): boolean {
  if (line.right - line.left < line.size * LEAST_MEASURE || BEGINS_ITEM.test(next.text) || / … \S+$/.test(line.text.slice(-12)))
    return false;
  const word = UNSPACED.test(next.text[0]) ? 2 : next.text.split(" ", 1)[0].length + 2;
  return word * line.size * 0.6 > room && (/^[\p{Ll}\p{Lo}]/u.test(next.text) || line.text.split(" ", 7).length > 6);
}
