// Finds text and controls in an answer, as an agent would. See docs/notation.md.

// `[text][1]` or `[text][f1]`, unless escaped. The text may hold escapes and paired brackets.
const CONTROL = /(?<=(?<!\\)(?:\\\\)*)\[((?:\\.|[^[\]\\]|\[[^[\]\\]*\])*)\]\[(f?)(\d+)\]/g;

/** Markdown as a person reads it: no numbers, escapes, emphasis or runs of space. */
export const plain = (markdown) =>
  markdown
    .replace(CONTROL, "$1")
    .replace(/\\([^\w\s])/g, "$1")
    .replace(/[*_`]/g, "")
    .replace(/\s+/g, " ")
    .trim();

/** The Markdown without what its inputs hold: typing a text must not pass for the page showing it. */
export const withoutTyped = (markdown) =>
  markdown.replace(CONTROL, (control, inner, field, number) =>
    field && inner.startsWith("input") ? `[${inner.replace(/ = .*$/s, "")}][f${number}]` : control,
  );

/** Every numbered link and field: { kind, label, number }, a link's kind being "link". */
export function controls(markdown) {
  return [...markdown.matchAll(CONTROL)].map(([, inner, field, number]) => {
    if (!field) return { kind: "link", label: plain(inner), number: Number(number) };
    const [, kind = "", rest = ""] = inner.match(/^(\w+):? ?(.*)$/s) ?? [];
    const bare = rest.replace(/ = .*$/s, "");
    return { kind, label: plain(bare), shortLabel: plain(bare.replace(/ ?\([^()]*\)$/, "")), number: Number(number) };
  });
}
