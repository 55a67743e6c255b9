// A piece's glyphs as words: with spaces, accents, links and raised marks, and in the order in which they are read.
import { oneLine } from "../../text/words.ts";
import { escapeHtml, linkHtml } from "../common/html.ts";
import type { Glyph } from "./drawing.ts";
import { medianOf } from "./geometry.ts";

interface Letter {
  text: string;
  link?: string;
  tag?: "sup" | "sub" | "s";
}

export const RIGHT_TO_LEFT = /[\u0590-\u065f\u066e-\u06ef\u06fa-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
/** Scripts that put no spaces between words. */
export const UNSPACED = /[\u0e00-\u0eff\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]/;
/** Ligatures, Arabic's shapes, and the radicals that some fonts give in place of ideographs. */
const PRESENTATION_FORMS = /[\u2e80-\u2fdf\ufb00-\ufdff\ufe70-\ufefc]/g;
/** The commonest of Symbol and Wingdings, for a file that has renamed its fonts. */
const SYMBOLS: Readonly<Record<string, string>> = {
  "\uf0b7": "•",
  "\uf0a7": "•",
  "\uf0d8": "•",
  "\uf076": "•",
  "\uf0fc": "✓",
  "\uf0fb": "✗",
  "\uf0fe": "☒",
  "\uf0a8": "☐",
  "\xad": "-",
};
const ACCENTS: Readonly<Record<string, string>> = {
  "´": "\u0301",
  "`": "\u0300",
  "¨": "\u0308",
  ˆ: "\u0302",
  "˜": "\u0303",
  ˇ: "\u030c",
  "¸": "\u0327",
  "˚": "\u030a",
};
const MIRRORED: Readonly<Record<string, string>> = { "(": ")", ")": "(", "[": "]", "]": "[" };
/** In ems. */
const LEAST_SPACE = 0.13;

export function wordingOf({ glyphs, y, size }: { glyphs: Glyph[]; y: number; size: number }): { text: string; html: string } {
  const letters = lettersOf(glyphs, y, size);
  const runs: Letter[] = [];
  for (const letter of letters.some(({ text }) => RIGHT_TO_LEFT.test(text)) ? inLogicalOrder(letters) : letters) {
    const run = runs.at(-1);
    if (run && run.link === letter.link && run.tag === letter.tag) run.text += letter.text;
    else runs.push({ ...letter });
  }
  for (const run of runs) run.text = tidy(run.text);
  const html = runs.map(({ text, link, tag }) => linkHtml(link, tag ? `<${tag}>${escapeHtml(text)}</${tag}>` : escapeHtml(text)));
  return { text: oneLine(runs.map(({ text }) => text).join("")), html: html.join("").trim() };
}

/** Rows of dots or of underscores only lead the eye. */
const tidy = (text: string): string =>
  text
    .replace(PRESENTATION_FORMS, (form) => form.normalize("NFKC"))
    .replace(/(?:[._] ?){5,}/g, " … ")
    .normalize("NFC");

function lettersOf(glyphs: Glyph[], y: number, size: number): Letter[] {
  const gaps = glyphs.map((glyph, at) =>
    at === 0 ? 0 : (glyph.x - glyphs[at - 1].x - glyphs[at - 1].width) / Math.max(glyph.size, glyphs[at - 1].size),
  );
  // A title may have its letters spaced out.
  const usual = glyphs.length > 4 && glyphs.length < 80 ? medianOf(gaps) : 0;
  const letters: Letter[] = [];
  glyphs.forEach((glyph, at) => {
    const { link } = glyph;
    const last = letters.at(-1);
    let text = Object.hasOwn(SYMBOLS, glyph.text) ? SYMBOLS[glyph.text] : glyph.text;
    if (last && gaps[at] < -0.15 && Object.hasOwn(ACCENTS, last.text)) text = text.replace("ı", "i") + ACCENTS[letters.pop()!.text];
    else if (last && gaps[at] < -0.15 && Object.hasOwn(ACCENTS, text)) text = ACCENTS[text];
    else if (last && gaps[at] > LEAST_SPACE && isSpace(gaps[at], usual, last.text, text))
      letters.push({ text: " ", link: last.link === link ? link : undefined, tag: glyph.isStruck && last.tag === "s" ? "s" : undefined });
    const rise = glyph.size < size * 0.87 && text.trim() ? (y - glyph.y) / size : 0;
    letters.push({ text, link, tag: glyph.isStruck ? "s" : rise > 0.2 ? "sup" : rise < -0.1 ? "sub" : undefined });
  });
  return letters;
}

function isSpace(gap: number, usual: number, before: string, after: string): boolean {
  if (UNSPACED.test(before) && UNSPACED.test(after)) return gap > usual + 0.5;
  return !(usual < 0.4 && /^\p{L}{2}$/u.test(before + after)) || gap > usual + LEAST_SPACE;
}

/** Glyphs are drawn from left to right. Within Arabic or Hebrew, numbers and Latin words keep that direction. */
function inLogicalOrder(letters: Letter[]): Letter[] {
  const kinds = letters
    .map(({ text }) => (RIGHT_TO_LEFT.test(text) ? "R" : /\p{L}/u.test(text) ? "L" : /\p{N}/u.test(text) ? "N" : text.trim() ? "p" : " "))
    .join("");
  const reverse = (list: Letter[], pattern: RegExp, marks: string): Letter[] => {
    for (const { 0: run, index } of marks.matchAll(pattern)) {
      const turned = list.slice(index, index + run.length).reverse();
      turned.forEach((letter, at) => (list[index + at] = letter));
    }
    return list;
  };
  const isMostlyLatin = kinds.replace(/[^L]/g, "").length > kinds.replace(/[^R]/g, "").length;
  if (isMostlyLatin) return reverse(letters, /R(?:[p ]{0,3}R)*/g, kinds);
  const read = reverse(letters, /L(?:[p ]{0,3}[LN])*|N(?:p?N)*/g, kinds).reverse();
  // Some writers name a bracket by its shape, and some by its meaning.
  const isMirrored = /[)\]]/.test(read.find(({ text }) => Object.hasOwn(MIRRORED, text))?.text ?? "");
  return isMirrored
    ? read.map((letter) => (Object.hasOwn(MIRRORED, letter.text) ? { ...letter, text: MIRRORED[letter.text] } : letter))
    : read;
}
