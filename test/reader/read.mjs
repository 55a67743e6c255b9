// Reads HTML as a session would, with no page around it.
import "../../engine/generated/registry.ts";
import { parseHtmlDocument } from "../../engine/html/parser/parse.ts";
import { Numbering } from "../../reader/controls/numbering.ts";
import { joinBlocks } from "../../reader/text/block.ts";
import { numberedNotation } from "../../reader/markdown/notation.ts";
import { Outline } from "../../reader/outline/outline.ts";
import { readOutline } from "../../reader/reading.ts";
import { documentOf } from "../../session/builtin/worker/builtin-node.ts";

export function read(html, view = "full") {
  const numbering = new Numbering();
  const outline = new Outline(documentOf(parseHtmlDocument(`<!doctype html>${html}`, "https://site.example/")));
  const { blocks, notes } = readOutline(outline, view, numberedNotation(numbering));
  return { markdown: joinBlocks(blocks), blocks, notes, numbering, outline };
}

export const prose = (topic, sentences = 12) =>
  `<p>${`The ${topic} is set out here in a whole sentence of some length. `.repeat(sentences)}</p>`;

/** Every `[text][1]` and `[text][f1]` that is not escaped. */
export function controlsIn(markdown) {
  const found = markdown.matchAll(/\\[^]|\[((?:\\[^]|[^\\[\]])*)\]\[(f?)(\d+)\]/g);
  return [...found]
    .filter((match) => match[3])
    .map(([, text, field, number]) => ({ text, series: field ? "field" : "link", number: +number }));
}
