// A rough reading of markup that shares no code with the reader that it judges.
import { unescapeHtml } from "./words.mjs";

const UNREAD = /<!--[^]*?-->|<(script|style|template|title|svg|select|textarea)(?=[\s>])[^]*?<\/\1\s*>/gi;
const MARKUP = /<[a-z/!?](?:=\s*"[^"]*"|=\s*'[^']*'|[^>])*>/gi;

function hides(name, tag) {
  const names = tag.replace(/=\s*("[^"]*"|'[^']*')/g, "");
  if (name === "details" || name === "dialog") return !/\sopen[\s=/>]/i.test(names);
  return (
    /\shidden[\s=/>]/i.test(names) || /\saria-hidden=["']?true|\sstyle=["'][^"]*(display\s*:\s*none|visibility\s*:\s*hidden)/i.test(tag)
  );
}

/** A page's text, less what the markup itself hides. Labellers copied closed tabs and accordions; a reader need not. */
export function shownText(html) {
  const markup = html.replace(UNREAD, " ");
  const open = new Map();
  const kept = [];
  let from = 0;
  for (const { 0: tag, index } of markup.matchAll(MARKUP)) {
    kept.push(markup.slice(from, index));
    from = index + tag.length;
    const [, closing, name] = tag
      .slice(0, 40)
      .toLowerCase()
      .match(/^<(\/?)([^\s/>]*)/);
    if (!open.has(name)) open.set(name, []);
    if (closing) kept.length = Math.min(kept.length, open.get(name).pop() ?? Infinity);
    else open.get(name).push(hides(name, tag) ? kept.length : Infinity);
  }
  return unescapeHtml([...kept, markup.slice(from)].join(" "));
}
