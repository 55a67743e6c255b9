import { unescapeHtml } from "./words.mjs";

const LABEL = String.raw`((?:\\[^]|\[(?:\\[^]|[^\[\]\\])*\]|[^\[\]\\])*)`;
const ADDRESS = String.raw`\((?:<[^>\n]*>|(?:\\.|\([^()\s]*\)|[^()\s\\])*)(?:\s+"(?:\\.|[^"\\])*")?\)`;
const IMAGE = new RegExp(String.raw`(?<!\\)!\[${LABEL}\](?:${ADDRESS})?|(?<!\\)\[image:(?:\\.|[^\]\\])*\](?:${ADDRESS})?`, "g");
const LINK = new RegExp(String.raw`(?<!\\)\[${LABEL}\](?:${ADDRESS}|\[\d+\])`, "g");
const FIELD = /(?<!\\)\[(?:input|password|textarea|select|checkbox|radio|file|button)(?::((?:\\.|[^\]\\])*))?\](?:\[f\d+\])?/g;
const TAG =
  /(?<!\\)<\/?(?:a|audio|b|br|col|colgroup|caption|div|em|i|iframe|img|li|ol|p|source|span|strong|sub|sup|table|tbody|td|tfoot|th|thead|tr|ul|video)(?:\s[^<>]*)?\/?>|<svg\b[^]*?<\/svg>/g;
const FENCED = /^[ \t>]*(`{3,}|~{3,})[^\n`]*\n([^]*?)^[ \t>]*\1[ \t]*$/gm;

/** Markdown without what a labeller never wrote down: addresses, images, field kinds and numbers, tags, fences. */
export function stripMarkdown(markdown) {
  const prose = (text) =>
    unescapeHtml(
      text
        .replace(IMAGE, " ")
        .replace(FIELD, (_, label = "") => ` ${label.replace(/ ?\(\d+ options\)$/, "")} `)
        .replace(LINK, " $1 ")
        .replace(/(`+)[^`\n]+\1|[^`]+/g, (part, code) => (code ? part : part.replace(TAG, " "))),
    );
  let text = "";
  let from = 0;
  for (const block of markdown.matchAll(FENCED)) {
    text += `${prose(markdown.slice(from, block.index))}\n${block[2]}\n`;
    from = block.index + block[0].length;
  }
  return text + prose(markdown.slice(from));
}
