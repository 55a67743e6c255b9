import type { Block } from "../text/block.ts";
import { findBranch, isBranch, lineageOf, textOf, visit, type Branch, type Item } from "../tree/branch.ts";

const LANGUAGE = /(?:^|\s)(?:language-|lang-|highlight-(?:source-)?|brush:\s*|sourceCode\s+)([a-z][\w+#-]*)/i;
const NO_LANGUAGE = /^(none|text|plain|plaintext|default|nohighlight|undefined|wrap(per)?|container)$/;
const LINE_NUMBERS = /line-?n(o|um)|gutter|(^|\s)ln[t]?(\s|$)|blob-num|hljs-ln-n/i;

export function fenced(code: string, language = ""): Block {
  const longest = (code.match(/`{3,}/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const closing = "`".repeat(longest + 1);
  const opening = closing + language;
  return { text: `${opening}\n${code.replace(/\r\n?|[\u2028\u2029]/g, "\n")}\n${closing}`, fence: { opening, closing } };
}

/** The column, or one line's cell of it, that a highlighter adds beside code. */
export function isLineNumbers(branch: Branch): boolean {
  const isDigits = (item: Item): boolean => (typeof item === "string" ? /^[\d\s.:|]*$/.test(item) : item.children.every(isDigits));
  return branch.node.classes.names.some((name) => LINE_NUMBERS.test(name)) && isDigits(branch);
}

/** Numbers that no class names: a sheet keeps them out of what is copied, or sets them apart and they count the lines. */
function styledLineNumbers(pre: Branch): Set<Branch> {
  const isFirstInLine = (before: Item | undefined): boolean =>
    typeof before === "string" ? before.endsWith("\n") : !before || before.flow === "block" || before.tag === "br";
  const numbers: Branch[] = [];
  visit(pre, ({ children }) =>
    children.forEach((child, at) => {
      const text = isBranch(child) && child.children.length === 1 ? child.children[0] : null;
      if (typeof text === "string" && /^\s*\d[\d\s]*[.:|]?\s*$/.test(text) && isFirstInLine(children[at - 1]))
        numbers.push(child as Branch);
    }),
  );
  const isUncopied = ({ node }: Branch): boolean => node.style("user-select") === "none" && pre.node.style("user-select") !== "none";
  const isApart = ({ node, flow }: Branch): boolean =>
    flow === "spaced" || node.attr("aria-hidden") === "true" || parseFloat(node.style("margin-right")) > 0;
  const apart = numbers.filter(isApart);
  const counts = apart.length > 1 && apart.every((each, at) => parseInt(textOf(each)) === parseInt(textOf(apart[0])) + at);
  return new Set([...numbers.filter(isUncopied), ...(counts ? apart : [])]);
}

/** A script has put a diagram in the place of its source. */
export function isDrawing({ textLength, children }: Branch): boolean {
  return children.some(
    (child) => isBranch(child) && child.textLength === textLength && textLength > 0 && (child.tag === "svg" || isDrawing(child)),
  );
}

export function codeOf(pre: Branch): string {
  const numbers = styledLineNumbers(pre);
  const lines = [""];
  const add = (item: Item): void => {
    if (typeof item === "string") {
      const [first, ...rest] = item.split("\n");
      lines[lines.length - 1] += first;
      for (const line of rest) lines.push(line);
    } else if (item.tag === "br") lines.push("");
    else if (item.control?.kind !== "button" && !numbers.has(item) && !isLineNumbers(item)) addBranch(item);
  };
  const addBranch = (branch: Branch): void => {
    const isLine = branch.flow === "block";
    if (isLine && lines.at(-1) !== "") lines.push("");
    branch.children.forEach((child, at) => {
      const before = branch.children[at - 1];
      // The line end after a line that is a block is the same line end.
      add(typeof child === "string" && typeof before === "object" && before.flow === "block" ? child.replace(/^\n/, "") : child);
    });
    if (isLine && (lines.at(-1) !== "" || branch.children.length === 0)) lines.push("");
  };
  addBranch(pre);
  return lines.join("\n").replaceAll("\xa0", " ").replace(/^\n+/, "").trimEnd();
}

export function languageOf(pre: Branch): string {
  for (const branch of [findBranch(pre, ({ tag }) => tag === "code"), ...lineageOf(pre).slice(0, 4)]) {
    const declared =
      branch?.node.attr("data-language") ?? branch?.node.attr("data-lang") ?? branch?.node.attr("class")?.match(LANGUAGE)?.[1];
    const language = declared?.toLowerCase().match(/^[a-z][\w+#-]{0,19}$/)?.[0];
    if (language && !NO_LANGUAGE.test(language)) return language;
  }
  return "";
}
