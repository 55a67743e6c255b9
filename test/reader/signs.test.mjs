// What a page says by icons, stars, lines and classes. Both engines must read the same.
import { expect, test } from "vitest";
import { inBothEngines } from "../chromium/support.mjs";

const icon = (name, style = "") => `<i class="fa fa-${name}" style="${style}"></i>`;
const svg = (attributes, shape = "M0 0h9") => `<svg ${attributes} width="9" height="9"><path d="${shape}"/></svg>`;
const list = (...icons) => `<ul>${icons.map((each, at) => `<li>${each} ${["Backups", "Support", "Export"][at]}`).join("")}</ul>`;
const box = (attributes, style = "", content = "") =>
  `<span ${attributes} style="display: inline-block; width: 16px; height: 16px; ${style}">${content}</span>`;
const unseen = (words) => `<span style="position: absolute; left: -9999px">${words}</span>`;

const ITEMS = [
  ["a font's icons", list(icon("check"), icon("times")), "- ✓ Backups\n- ✗ Support"],
  ["named drawings", list(svg(`class="lucide-check"`), svg(`class="lucide-x"`)), "- ✓ Backups\n- ✗ Support"],
  ["pictures", list(`<img src="/tick.png" alt="">`, `<img src="/cross.png" alt="">`), "- ✓ Backups\n- ✗ Support"],
  ["icons after the words", `<div><p>Backups ${icon("check")}<p>Support ${icon("close")}</div>`, "Backups ✓\n\nSupport ✗"],
  ["a cross among bullets", list("", icon("xmark")), "- Backups\n- ✗ Support"],
  [
    "a cross from a sheet",
    `<style>li::before { content: "✓" } li + li::before { content: "✗" }</style>${list("", "")}`,
    "- Backups\n- ✗ Support",
  ],
  [
    "nameless drawings",
    list(svg(`fill="green"`), svg(`fill="crimson"`, "M0 9h9"), svg(`fill="green"`)),
    "- (green icon) Backups\n- (red icon) Support\n- (green icon) Export",
  ],
  [
    "pictures whose words repeat",
    list(...["Included", "Extra", "Extra"].map((alt) => `<img alt="${alt}">`)),
    "- (Included) Backups\n- (Extra) Support\n- (Extra) Export",
  ],
  ["definitions", `<dl><dt>Wifi<dd>${icon("check")}<dt>Pets<dd>${icon("times")}</dl>`, "- Wifi: ✓\n- Pets: ✗"],
  [
    "arrows",
    `<p>Sales ${icon("arrow-down")} 12%<p>3.5 % ${icon("caret-up")}<p>More ${icon("arrow-down")}`,
    "Sales ↓ 12%\n\n3.5 % ↑\n\nMore",
  ],
  [
    "dots",
    `<table><tr><th>Site<th>State<tr><td>A<td>${box(`title="Down"`, "background: red")}<tr><td>B<td>${box("", "background: #2a4")}</table>`,
    "| Site | State |\n| --- | --- |\n| A | Down |\n| B | (green dot) |",
  ],
  ["counts", `<p>${icon("bed")} 3 ${icon("bath")} 2<p>${icon("phone")} Call 3`, "(bed) 3 (bath) 2\n\nCall 3"],
  ["icons that have words", `<p>Rooms have <i class="fa fa-wifi" title="Free wifi"></i>`, "Rooms have ![Free wifi]"],
  ["ticks alone", list(icon("check"), icon("check")), "- Backups\n- Support"],
  ["ornaments", list(icon("x-twitter"), icon("phone"), icon("check")), "- Backups\n- Support\n- Export"],
  ["what can be dismissed", `<ul><li>Red ${icon("times")}<li>${icon("close")} Large</ul>`, "- Red\n- Large"],
];

const stars = (...names) => `<span>${names.map((name) => icon(name)).join(" ")}</span>`;
const painted = (draw, full) => [0, 1, 2, 3, 4].map((at) => draw(`color: ${at < full ? "gold" : "silver"}`)).join("");

const RATINGS = [
  ["shapes", stars("star", "star", "star", "star-half-o", "star-o"), " ★ 3.5/5"],
  ["colours", painted((style) => icon("star", style), 4), " ★ 4/5"],
  ["the colours of letters", painted((style) => `<span style="${style}">★</span>`, 2), " ★ 2/5"],
  ["five gold stars", painted((style) => icon("star", style), 5), " ★ 5/5"],
  ["five grey stars", painted((style) => icon("star", style), 0), ""],
  ["letters that need no help", "<span>★★★☆☆</span>", " ★★★☆☆"],
  ["stars in an order that tells nothing", stars("star-o", "star-o", "star", "star", "star"), ""],
  ["a tooltip", box(`class="rating" title="4,2 von 5"`), " ★ 4.2/5"],
  ["words for screen readers", box(`class="icon-star"`, "", unseen("Send the key. 8 out of 10")), " ★ 8/10"],
  ["a width", box(`class="stars"`, "", `<span style="width: 70%"></span>`), " ★ 3.5/5"],
  ["the bar of a histogram", box(`class="stars-bar"`, "", `<span style="width: 70%"></span>`), ""],
  ["stars beside their figure", `${stars("star", "star", "star", "star", "star-o")} 4.1`, " 4.1"],
];

const LINE = `content: ""; position: absolute; left: 0; width: 100%; height: 1px; background: red`;
const lined = (top) => `<style>.old { position: relative } .old::after { ${LINE}; top: ${top} }</style><p><span class="old">$30</span> $20`;

const letters = (text, style) => text.replace(/&nbsp;|./g, (letter) => `<span style="${style}">${letter}</span>`);

const OTHERS = [
  ["a line drawn through a price", lined("50%"), "~~$30~~ $20"],
  ["a line drawn under it", lined("100%"), "$30 $20"],
  ["letters that have a box each", `<h1>${letters("Hello&nbsp;you", "display: inline-block")}</h1>`, "# Hello you"],
  ["two such letters", `<h1><span style="display: inline-block">${letters("us", "display: inline-block")}</span></h1>`, "# us"],
  ["letters that stand apart", `<p>${letters("MTW", "display: inline-block; width: 3em")}`, "M T W"],
  ["the pieces of a price", `<div style="display: flex"><div>$</div><div>1,299</div><div>.</div><div>00</div></div>`, "$1,299.00"],
  [
    "numbers from a counter",
    `<style>ol { list-style: none; counter-reset: n 6 } li::before { counter-increment: n; content: counter(n) ". " }</style><ol><li>Fees<li>Notice</ol>`,
    "7. Fees\n8. Notice",
  ],
  ["a bar's width", `<p>Python <span class="progress-bar" style="width: 80%"></span>`, "Python 80%"],
  [
    "a chart's values",
    `<svg><rect width="9" height="40"><title>Jan: 40 mm</title></rect><path d="M0 0h9v9z"><title>Path 12</title></path><text y="60">Rain</text></svg>`,
    "(Jan: 40 mm) Rain",
  ],
  [
    "the tooltips of cells",
    `<table><tr><th>Mo<th>Tu<th>We<tr><td title="Booked">1<td title="2 May">2<td aria-label="Closed"></table>`,
    "| Mo | Tu | We |\n| --- | --- | --- |\n| 1 (Booked) | 2 | Closed |",
  ],
  ["a figure's sign", `<style>p::before { content: "-" }</style><p>7.5%`, "-7.5%"],
  [
    "the marks of changed lines",
    `<style>.old::before { content: "-" } .new::before { content: "+" }</style><pre><div class="old">a = 1</div><div class="new">a = 2</div></pre>`,
    "```\n-a = 1\n+a = 2\n```",
  ],
  ["the step that is reached", `<ol><li>Sent<li aria-current="step">On its way<li>Here</ol>`, "1. Sent\n2. (current) On its way\n3. Here"],
  [
    "the state of paging links",
    `<p><a href="/0" class="disabled">Back</a> <a href="/1" aria-current="page">1</a> <a href="/2" class="ripple-disabled">2</a>`,
    "[Back][1] (disabled) [1][2] (selected) [2][3]",
  ],
  [
    "the tab that is open",
    `<ul><li><a href="#m">Monthly</a><li class="active"><a href="#y">Yearly</a></ul>`,
    "- [Monthly][1]\n- [Yearly][2] (selected)",
  ],
  [
    "the whole of a name that was cut",
    `<p><a href="/b" title="A Light in the Attic">A Light in the ...</a><p title="Open the menu">More choices…`,
    "[A Light in the Attic][1]\n\nMore choices…",
  ],
];

inBothEngines((open) => {
  const markdownOf = async (html) => (await open(`<!doctype html><meta charset="utf-8">${html}`)).answer.markdown;

  test.each(ITEMS)("items with %s", async (_, html, expected) => expect(await markdownOf(html)).toBe(expected));
  test.each(RATINGS)("a rating by %s", async (_, html, expected) =>
    expect(await markdownOf(`<p>Kettle ${html}`)).toBe(`Kettle${expected}`),
  );
  test.each(OTHERS)("%s", async (_, html, expected) => expect(await markdownOf(html)).toBe(expected));

  test("two products with the same rating both keep it", async () => {
    const rated = box(`role="img" aria-label="4 out of 5 stars"`);
    expect((await markdownOf(`<p>Kettle ${rated}</p><h2>Also</h2><p>Toaster ${rated}`)).match(/4 out of 5/g)).toHaveLength(2);
  });
});
