// Reads an answer's Markdown, with none of the product's code.

/** `[text][1]` or `[text][f1]`, unless escaped. The text may hold escapes and paired brackets. */
const CONTROL = /(?<=(?<!\\)(?:\\\\)*)\[((?:\\.|[^[\]\\]|\[[^[\]\\]*\])*)\]\[(f?)(\d+)\]/g;

/** Markdown as a person reads it: no numbers, escapes, emphasis or runs of space. */
export const plain = (markdown) =>
  markdown
    .replace(CONTROL, "$1")
    .replace(/\\([^\w\s])/g, "$1")
    .replace(/[*_`]/g, "")
    .replace(/\s+/g, " ")
    .trim();

/** Every numbered link and field, as `{ kind, number }`. A link's kind is "link". */
export const controls = (markdown) =>
  [...markdown.matchAll(CONTROL)].map(([, text, field, number]) => ({
    kind: field ? text.match(/^\w*/)[0] : "link",
    number: Number(number),
  }));
