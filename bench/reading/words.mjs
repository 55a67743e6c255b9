const ACCENTS = {
  grave: "\u0300",
  acute: "\u0301",
  circ: "\u0302",
  tilde: "\u0303",
  uml: "\u0308",
  ring: "\u030a",
  caron: "\u030c",
  cedil: "\u0327",
};
const LETTERS = { szlig: "ß", aelig: "æ", oelig: "œ", oslash: "ø", shy: "" };

/** Character references that stand for letters become those letters; the rest are no part of a word. */
export const unescapeHtml = (text) =>
  text.replace(/&(?:#(\d{1,6})|#x([\da-f]{1,5})|([a-z]+\d*));/gi, (_, decimal, hex, name) => {
    if (!name) return String.fromCodePoint(decimal ? Number(decimal) : parseInt(hex, 16));
    return ACCENTS[name.slice(1)] ? name[0] + ACCENTS[name.slice(1)] : (LETTERS[name.toLowerCase()] ?? " ");
  });

/** Lower-case words, list numbers aside. Each Chinese or Japanese character counts as a word. */
export const words = (text) =>
  text
    .replace(/^[ \t>#*]*\d+\\?[.)][ \t]/gm, " ")
    .replace(/[*`\\\u00ad\u200b-\u200d\u2060\ufeff]/g, "")
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/gu, " $& ")
    .match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? [];

/** Tests whether a run of words stands in a text, from a word's start to a word's end, however it is spaced between. */
export function finder(text) {
  const all = words(text);
  const joined = all.join("");
  const edges = new Set([0]);
  let length = 0;
  for (const word of all) edges.add((length += word.length));
  return (run) => {
    const wanted = run.join("");
    if (!wanted) return false;
    for (let at = joined.indexOf(wanted); at >= 0; at = joined.indexOf(wanted, at + 1)) {
      if (edges.has(at) && edges.has(at + wanted.length)) return true;
    }
    return false;
  };
}

/** A labelled text cut into pieces of up to four words, none across a line's end. */
export const pieces = (text) =>
  text.split("\n").flatMap((line) => {
    const all = words(line);
    return Array.from({ length: Math.ceil(all.length / 4) }, (_, index) => all.slice(index * 4, index * 4 + 4));
  });
