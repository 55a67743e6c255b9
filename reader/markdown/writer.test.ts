import { expect, test } from "vitest";
import { read } from "../../test/reader/read.mjs";

const tex = (source) => `<math><semantics><mi>x</mi><annotation encoding="application/x-tex">${source}</annotation></semantics></math>`;

test.each([
  ["emphasis keeps its spaces outside", "<p>a<b> b <i>c</i> </b>d <del>e</del></p>", "a **b *c*** d ~~e~~"],
  ["syntax in text is escaped", "<p># a*b_c _d [e] &lt;i&gt;</p><p>1. f</p>", "\\# a\\*b_c \\_d \\[e\\] \\<i>\n\n1\\. f"],
  ["two line breaks end a paragraph", "<p>a<br>b<br><br>c</p>", "a\nb\n\nc"],
  ["flex items stand apart", `<div style="display:flex"><span>a</span><span>b</span></div>`, "a b"],
  [
    "styled neighbours stand apart",
    `<p><span>Price</span><span>$160</span><span>50% off</span> chi<span>ps</span></p>`,
    "Price $160 50% off chips",
  ],
  [
    "a word that its font draws as an icon is dropped",
    `<p><span style="font: 20px 'Material Symbols Rounded'">smart_toy</span> Helper`,
    "Helper",
  ],
  ["icon glyphs are dropped", `<p><i>\uf007</i><span class="material-icons">home</span> Home</p>`, "Home"],
  ["nested lists", `<ol start="9"><li>a<ul><li>b</ul><li>c</ol>`, "9. a\n   - b\n10. c"],
  ["a quotation with two paragraphs", "<blockquote><p>a</p><p>b</p></blockquote>", "> a\n>\n> b"],
  ["a definition list", "<dl><dt>Size:<dd>Large<dd>Small<dt>Colour<dd>Red</dl>", "- Size: Large; Small\n- Colour: Red"],
  ["code in a list", "<ul><li>a<pre>x\n  y</pre></ul>", "- a\n  ```\n  x\n    y\n  ```"],
  [
    "code with its language",
    `<pre><code class="language-js"><span class="line-number">1</span>let a;\n</code></pre>`,
    "```js\nlet a;\n```",
  ],
  ["code beside a column of numbers", `<table><tr><td class="gutter"><pre>1\n2</pre><td><pre>a\nb</pre></table>`, "```\na\nb\n```"],
  [
    "a listing of links is not code",
    `<pre><a href="a">first.txt</a>  1K\n<a href="b">second.txt</a> 2K</pre>`,
    "[first.txt][1] 1K\n[second.txt][2] 2K",
  ],
  ["a table with no header", "<table><tr><td>a<td>b<tr><td>c<td>d</table>", "| | |\n| --- | --- |\n| a | b |\n| c | d |"],
  [
    "a form's first row is no header",
    "<table><tr><th>Town<td><input><tr><th>Street<td><input></table>",
    "| | |\n| --- | --- |\n| Town | [input: Town][f1] |\n| Street | [input: Street][f2] |",
  ],
  [
    "a table with spans",
    `<table><tr><th rowspan=2>Town<th colspan=2>2030<tr><th>Q1<th>Q2<tr><td rowspan=2>Oslo<td>1<td>2<tr><td colspan=2>none</table>`,
    "| Town | 2030 Q1 | 2030 Q2 |\n| --- | --- | --- |\n| Oslo | 1 | 2 |\n| Oslo | none | none |",
  ],
  [
    "a grid made of roles",
    `<div role=grid><div role=row><div role=columnheader>a</div><div role=columnheader>b</div></div><div role=row><div role=cell>1</div><div role=cell>2</div></div></div>`,
    "| a | b |\n| --- | --- |\n| 1 | 2 |",
  ],
  ["a layout table", "<table><tr><td><h1>Title</h1><td>Side<tr><td>a<td>b</table>", "# Title\n\nSide\n\na b"],
  [
    "a footnote",
    `<p>Fact<sup><a href="#n1" id="r1">1</a></sup>.</p><ol><li id="n1">Source <a href="#r1">↩</a></ol>`,
    "Fact[^1].\n\n[^1]: Source",
  ],
  [
    "a formula",
    `<p>So <span class="katex">${tex("a_1^2")}<span aria-hidden="true">a12</span></span>, m<sup>2</sup></p>`,
    "So $a_1^2$, m^2",
  ],
  ["useful and useless images", `<img alt="A red kite"><img alt="IMG_20.jpg"><img alt="logo"><img>`, "![A red kite]"],
  [
    "an image that repeats its caption",
    `<figure><img alt="A red kite"><figcaption>A red kite in flight</figcaption></figure>`,
    "A red kite in flight",
  ],
  ["a card is one link", `<a href="/k"><img alt="Steel kettle"></a><a href="/k"><h2>Kettle</h2><p>£20</p></a>`, "## [Kettle][1]\n\n£20"],
  ["a heading's own anchor", `<h2 id="a">Usage <a href="#a">¶</a></h2>`, "## Usage"],
  ["a link after an exclamation is no image", `<p>Look!<a href="/a">here</a></p>`, "Look! [here][1]"],
])("%s", (_, html, markdown) => expect(read(html).markdown).toBe(markdown));
