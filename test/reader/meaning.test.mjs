// What a page says by its style, its formulas and the shape of its tables survives as Markdown.
import { expect, test } from "vitest";
import { prose, read } from "./read.mjs";

test.each(["Advertising", "Cookies"])("a section about %s is content", (topic) => {
  const section = `<div id="${topic.toLowerCase()}"><h2>${topic}</h2><p>We keep no cookie, and sell nothing.</p></div>`;
  const html = `<h1>Notice</h1>${prose("notice", 30)}${section}<div class="advert">Buy our soap today</div>`;
  for (const view of ["main", "article"]) expect(read(html, view).markdown).toMatch(/sell nothing\.$/);
});

test("an article keeps a button in a sentence, and leaves out the next story", () => {
  const own = `<h1>Tides</h1>${prose("tide")}<p>The <span><button>estuary</button></span> floods in spring. <button>Share</button></p>`;
  const { markdown } = read(`<article>${own}</article><div><article><h1>Sheep</h1>${prose("flock", 30)}</article></div>`, "article");
  expect(markdown).toMatch(/^# Tides.*The estuary floods in spring\.$/s);
});

const styled = (style, text) => `<span style="${style}">${text}</span>`;
const STRIKE = "text-decoration: line-through";

test.each([
  [`Kettle ${styled(STRIKE, "£60")} £45`, "Kettle ~~£60~~ £45"],
  [`<style>.done { ${STRIKE} }</style><ul><li class="done"><p>Milk</p><li>Tea</ul>`, "- ~~Milk~~\n- Tea"],
  [`<a href="/k">Kettle <s>£60</s> £45</a> <del><a href="/old">Gone</a></del>`, "[Kettle £60 £45][1] (struck out: £60) ~~[Gone][2]~~"],
  [`$19${styled("vertical-align: super", "99")}`, "$19^99"],
  [`<a href="/k">$19${styled("position: relative; top: -4px; font-size: 10px", "99")}</a>`, "[$19^99][1]"],
  [`<div style="display: flex">${styled("font-size: 30px", "19")}${styled("font-size: 12px", "99")}</div>`, /^19 ?\^99$/],
  [`<pre><svg><text y="20">Order</text><text y="50">Parcel</text></svg></pre>`, "Order Parcel"],
  [`<p style="background: black; color: black"><b style="all: unset; color: white">Lit</b> unlit`, "**Lit**"],
  ["2<sup>n+1</sup>, 10<sup>−3</sup>5, the 4<sup>th</sup>, Acme<sup>®</sup>", "2^(n+1), 10^−3 5, the 4th, Acme®"],
  [`H<sub>2</sub>O, 101<sub>2</sub>, x${styled("vertical-align: sub", "i")}`, "H2O, 101_2, x_i"],
  ["1<sup>1</sup>⁄<sub>2</sub> cups at 3 m<sup>2</sup>/s", "1 1⁄2 cups at 3 m^2/s"],
  ["<ruby>天気<rt>てんき</rt></ruby>は<ruby>晴<rp>(</rp><rt>は</rt><rp>)</rp></ruby>れ", "天気(てんき)は晴(は)れ"],
  [`${styled("margin-right: 8px", "width")}<span>height</span>`, "width height"],
  [`<style>b + b::before { content: "/" }</style><b>3</b><b>5</b> <b>of</b><b>them</b>`, "**3/5 of them**"],
  [`<pre>${styled("user-select: none", "7 ")}a = <b>1</b>\n<b>2</b> + 2</pre>`, "```\na = 1\n2 + 2\n```"],
  [`<pre>${styled("margin-right: 1em", "1")}a\n${styled("margin-right: 1em", "2")}b</pre>`, "```\na\nb\n```"],
])("style: %s", (html, markdown) => expect(read(html).markdown)[typeof markdown === "string" ? "toBe" : "toMatch"](markdown));

test.each([
  ["<math><mfrac><mn>1</mn><mn>2</mn></mfrac><mo>+</mo><msup><mn>10</mn><mn>3</mn></msup></math>", "$\\frac{1}{2}+10^{3}$"],
  [
    `<math display="block"><munderover><mo>∑</mo><mi>i</mi><mi>n</mi></munderover><mi>sin</mi><mroot><mover><mi>x</mi><mo>¯</mo></mover><mn>3</mn></mroot><mphantom><mi>ghost</mi></mphantom></math>`,
    "$$∑_{i}^{n}\\sin \\sqrt[3]{\\overline{x}}$$",
  ],
  ["<math><mtable><mtr><mtd><mn>1</mn></mtd><mtd><mn>2</mn></mtd></mtr></mtable></math>", "$\\begin{matrix}1 & 2\\end{matrix}$"],
  [`<span data-math="\\frac{a}{b}"><span class="katex"><span>b</span><span>a</span></span></span>`, "$\\frac{a}{b}$"],
  [
    `<span class="mwe-math-element"><span hidden><math alttext="{\\displaystyle e^{x}}"></math></span><img aria-hidden="true"></span>`,
    "$e^{x}$",
  ],
  [`<span class="MathJax" id="m-Frame">x2</span><script type="math/tex" id="m">x^2</script>`, "$x^2$"],
  [`<img alt="\\sqrt{2}"> <img src="/latex.png?a%5E2+b%5E2">`, "$\\sqrt{2}$ $a^2+b^2$"],
  ["So \\(x_1\\) and $$a_{i} = \\frac{b}{2}$$, for $5 or a_*b* $6", "So $x_1$ and $$a_{i} = \\frac{b}{2}$$, for $5 or a\\_\\*b\\* $6"],
  ["$x^2 [Prize][1]$", "$x^2 [Prize] [1]$"],
])("formula: %s", (html, markdown) => expect(read(html).markdown).toBe(markdown));

test.each([String.raw`^(\[[\w:.]+\]|x)$`, String.raw`Use \(\d{3}\) here`, String.raw`sed s/\(a_b\)/x/`, String.raw`Match \[[a-z]+\] too`])(
  "a pattern keeps its brackets: %s",
  (pattern) => expect(read(`<p>${pattern}</p>`).markdown.replace(/\\(.)/g, "$1")).toBe(pattern),
);

test("the chosen item of a menu is in line with the others", () => {
  const item = (words, style = "") => `<li><a href="/${words}" style="display: block; padding-left: 12px; ${style}">${words}</a>`;
  const menu = item("Home", "background: silver") + item("Runs") + item("Old", "padding-left: 30px") + item("Help");
  expect(read(`<ul>${menu}</ul>`, "full").markdown).toBe("- [Home][1]\n- [Runs][2]\n- ↳ [Old][3]\n- [Help][4]");
});

test("a blank row over a table's headers is not taken for them", () => {
  const table = "<table><tr><th><th><tr><th>Run<th>Time<tr><td>a<td>4 s</table>";
  expect(read(table).markdown).toBe("| Run | Time |\n| --- | --- |\n| a | 4 s |");
});

const UNSEEN = "position: absolute; clip: rect(0, 0, 0, 0)";

test.each([
  [
    `<tr><th rowspan="3">Port<th colspan="3">2031<tr><th colspan="2">Spring<th>Autumn<tr><th>In<th>Out<th>In<tr><td>Oban<td colspan="2">shut<td>3`,
    "| Port | 2031 Spring In | 2031 Spring Out | 2031 Autumn In |",
    "| Oban | shut | shut | 3 |",
  ],
  ["<tr><td><td><p>Spring<tr><td>Rye<td>7", "| | Spring |", "| Rye | 7 |"],
  [
    "<tr><th>Plan<th>Limits<tr><td>Team<td><table><tr><th>Seats<th>Disks<tr><td>5<td>20</table>",
    "| Plan | Limits |",
    "| Team | Seats: 5, Disks: 20 |",
  ],
  [`<tr><th>A<th>B<tr style="${STRIKE}"><td>1<td>2`, "| A | B |", "| ~~1~~ | ~~2~~ |"],
  [
    `<tr><th>A<th>B<th>C<th>D<th>E<tr><td><svg></svg>${styled(UNSEEN, "Included")}<td><i class="fa fa-times"></i><td><img alt="No"><td><svg><path d="M0 0"/></svg><td>${styled(UNSEEN, "ghost")}`,
    "| A | B | C | D | E |",
    "| Included | ✗ | No | (icon 1) | |",
  ],
])("table: %s", (rows, header, row) =>
  expect(read(`<table>${rows}</table>`).markdown.split("\n")).toEqual([header, expect.any(String), row]),
);

test.each([
  ["a link", `<tr><td rowspan="2"><a href="/o">Oak</a><td>1<td>2<tr><td>3<td>4`, "| [Oak][1] | 1 | 2 |\n| Oak | 3 | 4 |"],
  ["a long text", `<tr><td>Help<td colspan="2">${"word ".repeat(20)}`, `| Help | ${"word ".repeat(20)}| (continued) |`],
  ["a row's details", `<tr><td>Oak<td>1<td>2<tr><td><td colspan="2">${"word ".repeat(20)}`, `| | ${"word ".repeat(20)}| |`],
])("a cell that spans leaves no place looking empty: %s", (_, rows, end) => {
  expect(read(`<table><tr><th>A<th>B<th>C${rows}</table>`).markdown.slice(-end.length)).toBe(end);
});

test("a head of plain cells is a header too", () => {
  const orders = "<table><tr><th>Order<th>Sum<tr><td>1<td>40</table>";
  const { markdown } = read(`<table><thead><tr><td>Name<td>Orders<tbody><tr><td>Ada<td>${orders}</table>`);
  expect(markdown).toBe("| Name | Orders |\n| --- | --- |\n| Ada | Order: 1, Sum: 40 |");
});

test.each([
  ["Open from Monday to Friday, 9 to 5", [{ text: `Left out the footer. See view "full".` }]],
  ["© 2031 Oak and Sons. All rights reserved.", []],
])("a footer with no links has a note if it tells something: %s", (words, notes) => {
  expect(read(`<h1>Pool</h1><p>Heated</p><footer>${words}</footer>`, "main").notes).toEqual(notes);
});
