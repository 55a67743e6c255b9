// A page's text, made safe to show and easy to compare.

/** Control characters, marks that reorder or hide text, soft hyphens, and the private-use glyphs of icon fonts. */
const NOISE =
  /[\0-\x08\x0b\x0e-\x1f\x7f-\x9f\xad\u200b\u202a-\u202e\u2060-\u2069\ue000-\uf8ff\ufeff]|[\udb40\udb80-\udbff][\udc00-\udfff]/g;

/** What it draws is up to its font. */
export const PRIVATE_LETTER = /[\ue000-\uf8ff]/;

export function withoutNoise(text: string): string {
  return text.replace(NOISE, "");
}

export function collapseSpaces(text: string): string {
  return text.replace(/\s{2,}|[^\S ]/g, " ");
}

/** Most text has no noise and no space to collapse, and one test tells. */
const UNTIDY = /[^ -~\xa1-\xac\xae-\u167f\u2010-\u2027\u3001-\ud7ff]| {2}/;

/** Without noise, and with its spaces collapsed. */
export function asDrawn(text: string): string {
  if (!UNTIDY.test(text)) return text;
  return /\S/.test(text) ? collapseSpaces(withoutNoise(text)) : " ";
}

export function oneLine(text: string): string {
  return text && asDrawn(text).trim();
}

export function shorten(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const space = text.lastIndexOf(" ", limit - 1);
  return `${text.slice(0, space > limit / 2 ? space : limit - 1).toWellFormed()}…`;
}

export const hasWords = (text: string): boolean => /[\p{L}\p{N}]/u.test(text);

/** A mark as a keyboard has it, and its forms in print. */
export const TYPED_MARKS: Readonly<Record<string, string>> = { "'": "‘’ʼ", '"': "“”„", "-": "‐‑–—−" };

const AS_TYPED = new Map(Object.entries(TYPED_MARKS).flatMap(([typed, forms]) => [...forms].map((form) => [form, typed])));
const PRINTED_MARK = new RegExp(`[${[...AS_TYPED.keys()].join("")}]`, "g");

/** For matching what a caller typed against what a page shows. */
export const comparable = (text: string): string =>
  oneLine(text)
    .normalize("NFKC")
    .toLowerCase()
    .replace(PRINTED_MARK, (mark) => AS_TYPED.get(mark)!);

/** As a browser's own search does, it also passes over the accents of Latin letters. */
export const searchable = (text: string): string =>
  comparable(text)
    .normalize("NFD")
    .replace(/(?<=[a-z])[\u0300-\u036f]+/g, "")
    .normalize("NFC");

export const countOf = (count: number, noun: string): string =>
  `${count < 1000 ? count : count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;

/** Whether a name has all of some words in their order, whatever the case, the spaces and the marks between them. */
export function says(name: string, words: string): boolean {
  const letters = letterRunsOf(name).join("");
  let at = 0;
  return letterRunsOf(words).every((word) => {
    const found = letters.indexOf(word, at);
    at = found + word.length;
    return found >= 0;
  });
}

const letterRunsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** It needs no brackets as an exponent, or above or below a fraction's stroke. */
export const isOneTerm = (text: string): boolean => /^[-+−±]?[\p{L}\p{N}.,]+[-+−]?$/u.test(text);

/** Such as "12", "99+" or "1.2k". */
export const COUNT = /^\d[\d.,]*\+?[kKmM]?$/;

/** As a list numbers its items: "7", "7." or "7)". */
export const isPlainNumber = (text: string): boolean => /^\s*\d+[.)]?\s*$/.test(text);
