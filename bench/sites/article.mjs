import { page, repeat, starter, words } from "./parts.mjs";

const paragraph = (seed) =>
  `<p>${words(35, seed)}, <a href="/notes/${seed}">${words(3, seed + 1)}</a>, <em>${words(2, seed)}</em> ${words(30, seed + 2)}.</p>`;

const section = (n) => `<section><h2>Chapter ${n + 1} begins</h2>
${repeat(5, (index) => paragraph(n * 5 + index))}
<ul>${repeat(4, (index) => `<li>${words(8, n + index)}</li>`)}</ul>
<blockquote><p>${words(20, n)}.</p></blockquote>
<pre><code>total = ledger(${n}).sum()</code></pre></section>`;

export function article(scale) {
  const sections = 40 * scale;
  const main = `<article><h1>The harbour ledgers</h1>${repeat(sections, section)}<p>Here the last ledger ends.</p></article>`;
  const expect = ["Chapter 1 begins", `Chapter ${sections / 2} begins`, `ledger(${sections - 1})`, "Here the last ledger ends."];
  return { readable: true, steps: [{ open: "/", expect }], start: starter({ "/index.html": page("The harbour ledgers", main) }) };
}
