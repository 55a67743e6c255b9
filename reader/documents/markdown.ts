import { marked } from "marked";

/** Front matter is for machines, and is shown as code. */
export function markdownToHtml(text: string): string {
  return marked.parse(text.replace(/^---\n(\w+:[^]*?)\n---\n/, "```yaml\n$1\n```\n"), { async: false });
}
