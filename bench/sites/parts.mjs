// What the generated sites are made of. The text is the same in every run.
import { randomUUID } from "node:crypto";
import { serveFiles } from "./server.mjs";

const WORDS = `the harbour of a northern town kept its records in ledgers and each clerk who worked there added notes about weather cargo
  prices or repairs so that later readers could follow how trade changed from one season to another while ships grew larger`.split(/\s+/);

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
export const repeat = (count, make) => times(count, make).join("\n");
export const words = (count, seed) => times(count, (index) => WORDS[(seed * 31 + index * (index + seed + 7)) % WORDS.length]).join(" ");

const STYLES = `body { margin: 0; font: 16px/1.5 serif } nav a { padding: 0 8px } .menu { display: none } td, th { padding: 2px 8px }
${repeat(300, (n) => `.panel-${n} > .item:hover, .grid .span-${n} { margin: ${n % 24}px; display: ${n % 9 ? "block" : "none"} }`)}`;

const links = (count, folder) => `<ul>${repeat(count, (n) => `<li><a href="/${folder}/${n}">${words(2, n)}</a></li>`)}</ul>`;

export function page(title, main, head = "") {
  return `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>${title}</title>
<link rel="stylesheet" href="/site.css">${head}</head><body>
<header><nav>${links(8, "topics")}<div class="menu">${links(40, "archive")}</div></nav></header>
<main>${main}</main>
<footer>${links(16, "about")}</footer></body></html>`;
}

/** Each start ends the scripts and the sheet with a new comment, so that no cache of compiled code can know them. */
export function starter(files) {
  const stamped = ([path, body]) => [path, /\.(js|css)$/.test(path) ? `${body}\n/* ${randomUUID()} */` : body];
  return () => serveFiles(Object.entries({ "/site.css": STYLES, ...files }).map(stamped));
}
