import { Marked } from "marked";
import { texSpansIn } from "../formulas/tex.ts";
import { escapeHtml } from "./common/html.ts";

const marked = new Marked({
  extensions: [
    {
      // The backslashes and underscores of TeX are no Markdown.
      name: "formula",
      level: "inline",
      start: (source) => source.slice(0, 5000).indexOf("$"),
      tokenizer(source) {
        const raw = /^(\$\$?)[^$]{1,5000}\1(?!\d)/.exec(source)?.[0];
        return raw && texSpansIn(raw)[0]?.start === 0 ? { type: "formula", raw } : undefined;
      },
      renderer: ({ raw }) => escapeHtml(raw),
    },
  ],
});

/** Front matter is for machines, and is shown as code. */
export function markdownToHtml(text: string): string {
  return marked.parse(text.replace(/^---\n(\w+:[^]*?)\n---\n/, "```yaml\n$1\n```\n"), { async: false });
}
