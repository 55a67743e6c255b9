// Scores any reader's Markdown against a page's labels.
import { TextDecoder } from "@exodus/bytes/encoding.js";
import { sum } from "../statistics.mjs";
import { shownText } from "./shown-text.mjs";
import { stripMarkdown } from "./strip-markdown.mjs";
import { finder, pieces, words } from "./words.mjs";

const harmonic = (a, b) => (a + b ? (2 * a * b) / (a + b) : 0);

export function wordF1(got, wanted) {
  const left = new Map();
  for (const word of wanted) left.set(word, (left.get(word) ?? 0) + 1);
  let shared = 0;
  for (const word of got) {
    if (!left.get(word)) continue;
    left.set(word, left.get(word) - 1);
    shared++;
  }
  return shared ? harmonic(shared / got.length, shared / wanted.length) : 0;
}

const contentOf = new WeakMap();

/** What a reader must keep: the labelled text's pieces, or else the `with` snippets, as far as the markup shows them. */
function content(page) {
  if (!contentOf.has(page)) {
    const labelled = page.text ? pieces(page.text) : page.with.map(words);
    contentOf.set(page, labelled.filter(finder(shownText(new TextDecoder(page.charset).decode(page.bytes)))));
  }
  return contentOf.get(page);
}

/** One output's figures. A figure that the page's labels cannot give is undefined. */
export function scorePage(page, markdown) {
  const text = stripMarkdown(markdown);
  const has = finder(text);
  const wanted = content(page);
  const missing = [];
  let lostWords = 0;
  let lastLost = -2;
  wanted.forEach((piece, index) => {
    if (has(piece)) return;
    lostWords += piece.length;
    if (page.text && lastLost === index - 1) missing[missing.length - 1] += ` ${piece.join(" ")}`;
    else missing.push(piece.join(" "));
    lastLost = index;
  });
  const extra = page.without.filter((snippet) => has(words(snippet)));
  const kept = wanted.length - missing.length;
  return {
    f1: page.text ? wordF1(words(text), words(page.text)) : undefined,
    snippetF1: page.text || !wanted.length ? undefined : kept && harmonic(kept / (kept + extra.length), kept / wanted.length),
    recall: wanted.length ? 1 - lostWords / sum(wanted.map((piece) => piece.length)) : undefined,
    dropped: page.without.length ? 1 - extra.length / page.without.length : undefined,
    chars: markdown.length,
    missing: missing.sort((a, b) => b.length - a.length),
    extra,
  };
}
