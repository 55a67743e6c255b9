// Structure survives as Markdown, and fields get their labels.
import { expect, test } from "vitest";
import { openPage } from "../support.mjs";

// The page's Markdown matches each pattern.
test.each([
  ["headings and quotes", `<h1>One</h1><h3>Three</h3><blockquote><p>Said so</p></blockquote>`, /^# One$/m, /^### Three$/m, /^> Said so$/m],
  [
    "white space and entities",
    `<p>Fish\n   &amp; chi<span>ps</span> &mdash; &#163;5</p><div>up</div><div>down</div>`,
    /Fish \\?& chips — £5/,
    /up\s*\n\s*down/,
  ],
  [
    "a table",
    `<table><thead><tr><th>Fruit<th>Note<tbody><tr><td>Apple<td>red | green<tr><td>Pear<td>see <a href="/p">pears</a></table>`,
    /Fruit *\| *Note.*\n[ |:]*-+[ :]*\|[ :]*-+/,
    /Apple *\| *red \\\| green/,
    /Pear *\| *see \[pears\]\[1\]/,
  ],
  [
    "a code block keeps its spacing",
    `<pre><code>if (a &lt; b) {\n    <span>run</span>(x_y * 2);\n}</code></pre>`,
    /^(```+|~~~+).*\nif \(a < b\) \{\n {4}run\(x_y \* 2\);\n\}\n\1$/m,
  ],
  ["a code block that holds a fence", "<pre>```\ninner\n```</pre>", /^(````+|~~~+).*\n```\ninner\n```\n\1$/m],
  ["inline code", `<p>Run <code>npm_config *</code> now</p>`, /Run `npm_config \*` now/],
  [
    "links and fields count apart",
    `<p>See <a href="/a">first</a> and <a name="anchor">this</a></p><input aria-label="Name"><p>Then <a href="/b"><img alt="second"></a></p><textarea aria-label="Story"></textarea>`,
    /\[first\]\[1\].*\[input: Name\]\[f1\].*second.*\]\[2\].*\[textarea: Story\]\[f2\]/s,
  ],
  [
    "a label is the accessible name",
    `<span id="l">Town</span><input aria-labelledby="l" aria-label="no" name="a"><label for="b">Street</label><input id="b" placeholder="no"><input placeholder="Postcode" name="c">`,
    /\[input: Town[ \]].*\[input: Street[ \]].*\[input: Postcode[ \]]/s,
  ],
  ["a label falls back on the name", `<form><input name="coupon"></form>`, /\[input: coupon\]\[f1\]/],
  [
    "a page under a consent dialog is still read",
    `<main aria-hidden="true"><h1>Fees</h1></main><div role="dialog">We use cookies <button>OK</button></div>`,
    /^# Fees$/m,
  ],
  ["code with an element for each line", `<pre><div>a = 1</div><div>b = 2</div></pre>`, /```\na = 1\nb = 2\n```/],
  ["a declarative shadow root is read as drawn", `<x-p><template shadowrootmode="open">Total: <slot></slot></template>5</x-p>`, /Total: 5/],
])("%s", async (_, html, ...patterns) => {
  const { markdown } = (await openPage(html)).answer;
  for (const pattern of patterns) expect(markdown).toMatch(pattern);
});
