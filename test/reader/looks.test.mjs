// What a page tells by look alone is written in words, in both engines. Ornament is not.
import { expect, test } from "vitest";
import { inBothEngines } from "../chromium/support.mjs";

const table = (...rows) => `<table><tr><th>A<th>B${rows.join("")}</table>`;
const row = (one, other, style = "", cellStyle = "") => `<tr style="${style}"><td>${one}<td style="${cellStyle}">${other}`;
const lines = (...rows) => ["| A | B |", "| --- | --- |", ...rows.map((each) => `| ${each} |`)].join("\n");
const dot = (color) => `<span style="display: inline-block; width: 8px; height: 8px; background: ${color}"></span>`;
const mail = (from, style = "") =>
  `<div class="mail" style="display: flex; gap: 9px; ${style}"><span>${from}</span><a href="/${from}">From ${from}</a></div>`;
const chat = (rules, name = "") =>
  `<style>.b { background: #eee; width: 200px; margin-top: 4px } .own .b { background: #9cf } ${rules}</style><div class="${name}">` +
  `<div class="line"><div class="b">Friday?</div></div><div class="line own"><div class="b">At seven</div></div>` +
  `<p style="text-align: center">Today</p><div class="line"><div class="b">Eight</div></div></div>`;
const CHAT = "(left) Friday?\n\n(right) At seven\n\nToday\n\n(left) Eight";
const [BOLD, RED, PINK] = ["font-weight: 700", "color: #c00", "background: #fdd"];

const buttons = (...styles) => styles.map((style, at) => `<button style="${style}">A${at}</button>`).join("");
const pressable = (...looks) => looks.map((look, at) => `[button: A${at}][f${at + 1}]${look && ` (${look})`}`).join(" ");
const pills = (...grounds) =>
  `<p>${grounds.map((ground, at) => `<span style="background: ${ground}">${["Web", "Data", "Mail", "Queue"][at]}</span>`).join(" ")}</p>`;
const items = (...insides) => `<ul>${insides.map((inside) => `<li>${inside}`).join("")}</ul>`;
const icon = (name) => `<i class="fa fa-${name}"></i>`;
const bar = (share) =>
  `<span style="display: inline-block; width: 99px; background: #ccc"><span style="display: block; width: ${share}; height: 9px; background: blue"></span></span>`;

const PLAN = `<ul><li class="a">Mail<li class="b">Seats<li class="a">Phone</ul>`;
const VERDICTS = "- ✓ Mail\n- ✗ Seats\n- ✓ Phone";
const MATRIX = table(`<tr><td>Mail<td class="a"><tr><td>Seats<td class="b">`);
const sheet = (rules, html) => `<style>${rules}</style>${html}`;

const PALE = "color: #ccc";

const star = (inside) => `<button aria-label="Star">${inside}</button>`;
const starred = (...insides) => items(...insides.map((inside, at) => `Mail ${at} ${star(inside)}`));
const stars = (...looks) =>
  looks.map((look, at) => `- Mail ${at} [button: Star (Mail ${at})][f${at + 1}]${look && ` (${look})`}`).join("\n");
const drawn = (fill) => `<svg width="16" height="16" stroke="gray" fill="${fill}"><path d="M0 0h9v9z"/></svg>`;
const pair = (track) =>
  sheet(
    ".b { background: none } .x { background: #06c; color: #fff }",
    `<div style="${track}"><button class="b">A0</button><button class="b x">A1</button></div>`,
  );

const gridRow = (level, ...cells) =>
  `<table role="presentation"><tr role="row" aria-level="${level}">${cells.map((cell) => `<td role="gridcell">${cell}`).join("")}</table>`;
const GRID_HEAD = `<div role="rowgroup"><div role="row"><span role="columnheader">A</span><span role="columnheader">B</span></div></div>`;

const TOLD = [
  [
    "a grid with a table for each row, and levels",
    `<div>${GRID_HEAD}<div role="rowgroup">${gridRow(1, "Trees", 9)}${gridRow(2, "Oak", 4)}</div></div>`,
    lines("Trees | 9", "↳ Oak | 4"),
  ],
  ["a star that a class fills", starred(icon("star fa-regular"), icon("star fa-solid")), stars("", "filled")],
  ["a drawn star that is filled", starred(drawn("gold"), drawn("none"), drawn("none")), stars("filled", "", "")],
  ["a star in another colour", starred(drawn("gray"), drawn("red")), stars("", "red")],
  ["the chosen half of a switch", pair("display: inline-flex; background: #eee"), pressable("", "highlighted")],
  [
    "a selected row",
    table(row("Oak", 1), `<tr class="selected"><td>Elm<td>2`, `<tr aria-selected="true"><td>Ash<td>3`),
    lines("Oak | 1", "Elm | 2 (selected)", "Ash | 3 (selected)"),
  ],
  ["a price as signs", `<p>Price $$<span style="${PALE}">$$</span>`, "Price $$ (2 of 4)"],
  ["a level as dots", `<p><span style="color: orange">●●●</span><span style="${PALE}">●●</span>`, "●●● (3 of 5)"],
  ["sizes after a name", `<p>Sizes: <span>S</span> <span style="${PALE}">M</span> <span>L</span>`, "Sizes: S M (greyed) L"],
  ["only a dot after a name", `<p>Status: ${dot("red")}`, "Status: (red dot)"],
  [
    "only icons after a name",
    `<p>Has: ${icon("wifi")} <img src="/visa.svg"><p>Pets: ${icon("times")}`,
    "Has: (wifi icon) (picture: visa)\n\nPets: ✗",
  ],
  ["an editor's tasks", `<ol><li data-list="checked">Milk<li data-list="unchecked">Tea</ol>`, "1. (done) Milk\n2. Tea"],
  [
    "indented lines",
    `<div>${[0, 20, 40, 0].map((left, at) => `<div style="padding-left: ${left}px">Line ${at}</div>`).join("")}</div>`,
    "Line 0\n\n↳ Line 1\n\n↳ ↳ Line 2\n\nLine 3",
  ],
  ["bullets that are signs", sheet(`.a { list-style: "✓ " } .b { list-style: "✗ " }`, PLAN), VERDICTS],
  ["bullets that are pictures", sheet(".a { list-style-image: url(/tick.png) } .b { list-style-image: url(/cross.png) }", PLAN), VERDICTS],
  ["bullets in a background", sheet(".a { background: url(/i/check.svg) } .b { background: url(/i/x-circle.svg) }", PLAN), VERDICTS],
  [
    "bullets in an icon font",
    sheet(String.raw`li::before { font-family: FontAwesome; content: "\f00c" } .b::before { content: "\f00d" }`, PLAN),
    VERDICTS,
  ],
  [
    "cells in a font that is not known",
    sheet(String.raw`.a::after { content: "\e901" } .b::after { content: "\e902" }`, MATRIX),
    lines("Mail | (icon 1)", "Seats | (icon 2)"),
  ],
  [
    "a tick of two borders",
    sheet(
      `.a::before { content: ""; display: block; width: 6px; height: 12px; border: solid; border-width: 0 2px 2px 0; transform: rotate(45deg) }`,
      MATRIX,
    ),
    lines("Mail | ✓", "Seats |"),
  ],
  [
    "pictures with no names, that come again",
    table(...["1f3", "9c2", "1f3"].map((name, at) => row(`Row ${at}`, `<img src="/${name}.png">`))),
    lines("Row 0 | (icon 1)", "Row 1 | (icon 2)", "Row 2 | (icon 1)"),
  ],
  ["a price in private letters", `<p>Total <span style="font-family: shop">&#xe001;.&#xe002;</span> EUR`, "Total (unreadable) EUR"],
  ["a chosen button", buttons("", "background: #06c; color: white", ""), pressable("", "highlighted", "")],
  [
    "a chosen button among some that say their places",
    `<div><button class="b first" style="--index: 0">A0</button><button class="b middle" style="--index: 1; background: #06c">A1</button><button class="b last" style="--index: 2">A2</button></div>`,
    pressable("", "highlighted", ""),
  ],
  ["services that are up and down", pills("#cfc", "#fdd", "#fdd"), "Web (green) Data (red) Mail (red)"],
  ["a faded button", buttons("", "opacity: 0.4", ""), pressable("", "greyed", "")],
  ["seats", buttons(PINK, "background: #cfc", "background: #cfc"), pressable("red", "green", "green")],
  [
    "rules that are met",
    `<ul><li style="color: green">Long<li style="${RED}">A digit<li>A sign</ul>`,
    "- Long (green)\n- A digit (red)\n- A sign",
  ],
  [
    "steps",
    `<ul class="steps"><li class="is-done">Ordered<li class="active">Sent<li class="not-done">Here</ul>`,
    "- (done) Ordered\n- (current) Sent\n- Here",
  ],
  [
    "a badge",
    items(`<a href="/a">Plan ${icon("lock")}</a>`, `Soup <img src="/icons/vegan.svg">`, "Tea"),
    "- [Plan][1] (lock icon)\n- Soup (vegan icon)\n- Tea",
  ],
  [
    "changed words",
    `<p>For <span style="${PINK}">ten</span><span style="background: #dfd">six</span> days`,
    "For ten (red) six (green) days",
  ],
  ["changed lines", `<pre><div>a</div><div style="${PINK}">b</div><div style="background: #dfd">c</div></pre>`, "```\n  a\n- b\n+ c\n```"],
  ["a bar beside words", `<p>French ${bar("70%")}`, "French 70%"],
  ["flags", table(row(`<img src="/flags/fr.png">`, 4), row(`<i class="fi fi-de"></i>`, 5)), lines("(FR flag) | 4", "(DE flag) | 5")],
  ["a value that is a picture", `<p>Mail: <img src="/m.png">`, "Mail: (picture)"],
  [
    "a field's error and its format",
    `<input aria-label="Expiry" placeholder="MM/YY" class="is-invalid">`,
    "[input: Expiry (MM/YY, invalid)][f1]",
  ],
  ["a switch", `<button class="switch on">Mail</button>`, "[button: Mail (selected)][f1]"],
  ["sides by a margin", chat(".own .b { margin-left: auto }"), CHAT],
  ["sides by a flex row", chat(".line { display: flex } .own { flex-direction: row-reverse }"), CHAT],
  ["sides in one colour", chat(".own .b { margin-left: auto; background: #eee }", "messages"), CHAT],
  ["bold rows", table(row("Ann", "Bill", BOLD), row("Bob", "Lunch")), lines("**Ann** | **Bill**", "Bob | Lunch")],
  ["bold rows of boxes", mail("Ann") + mail("Bob", BOLD) + mail("Cy"), "Ann [From Ann][1]\n\n**Bob** **[From Bob][2]**\n\nCy [From Cy][3]"],
  ["a row's ground", table(row("Oak", 4, PINK), row("Elm", 5)), lines("Oak | 4 (red row)", "Elm | 5")],
  ["a row's words", table(row("Oak", 4), row("Elm", 5, RED)), lines("Oak | 4", "Elm | 5 (red row)")],
  [
    "figures with no sign",
    table(row("Oak", "1.2%", "", "color: green"), row("Elm", "0.4%", "", RED)),
    lines("Oak | 1.2% (green)", "Elm | 0.4% (red)"),
  ],
  ["days", table(row(1, 2, "", PINK), row(8, 9)), lines("1 | 2 (red)", "8 | 9")],
  ["a pale item", `<ul><li>Mail<li>Seats<li style="color: #aaa">Phone</ul>`, "- Mail\n- Seats\n- Phone (greyed)"],
  [
    "a faded item on a dark page",
    `<ul style="background: #111; color: #eee"><li>Mail<li style="opacity: 0.4">Seats<li>Phone</ul>`,
    "- Mail\n- Seats (greyed)\n- Phone",
  ],
  ["dots", `<p>${dot("green")} Web<p>${dot("red")} <a href="/db">Data</a>`, "(green dot) Web\n\n(red dot) [Data][1]"],
  [
    "dots that a sheet draws",
    `<style>li::before { content: ""; display: inline-block; width: 8px; height: 8px; background: var(--c) }</style>
     <ul><li style="--c: green">Web<li style="--c: orange">Data</ul>`,
    "- (green dot) Web\n- (orange dot) Data",
  ],
  ["a bar", table(row("Oak", `<div style="width: 40%; height: 9px; background: blue"></div>`)), lines("Oak | 40%")],
];

const ORNAMENT = [
  ["stars that are all alike", starred(drawn("gold"), drawn("gold")), stars("", "")],
  ["a main button beside a lesser one", pair("display: flex; background: #eee"), pressable("", "")],
  ["signs that are all lit", `<p>Price $<span>$$</span>`, "Price $$$"],
  ["paragraphs with one margin", `<div>${'<p style="margin-left: 40px">Same</p>'.repeat(3)}</div>`, "Same\n\nSame\n\nSame"],
  ["bullets of one kind", sheet("li { list-style-image: url(/tick.png) }", PLAN), "- Mail\n- Seats\n- Phone"],
  ["a picture of each thing", table(row("Oak", `<img src="/1.png">`), row("Elm", `<img src="/2.png">`)), lines("Oak |", "Elm |")],
  ["icons in a row", `<p>Share <i style="font-family: icons">&#xe001;&#xe002;</i>`, "Share"],
  [
    "a button that says that it is chosen",
    buttons("", PINK + '" aria-pressed="true', ""),
    pressable("", "", "").replace("A1", "A1 (pressed)"),
  ],
  [
    "a button under the pointer or with the focus",
    `<style>button:first-child { ${PINK} }</style>${buttons("", "", "")}`,
    pressable("", "", ""),
  ],
  ["icons that draw their words", items(`${icon("home")} Home`, `${icon("lock")} Locked`, "Help"), "- Home\n- Locked\n- Help"],
  ["a bar with its figure", `<p>French ${bar("70%")} 7 of 10`, "French 7 of 10"],
  ["a placeholder that is an example", `<input aria-label="Name" placeholder="Ada">`, "[input: Name][f1]"],
  ["bubbles on one side", chat(""), "Friday?\n\nAt seven\n\nToday\n\nEight"],
  ["a total", table(row("Oak", 4), row("Total", 4, BOLD)), lines("Oak | 4", "Total | 4")],
  ["a bold column", table(row("Oak", 4, "", BOLD), row("Elm", 5, "", BOLD)), lines("Oak | 4", "Elm | 5")],
  ["stripes", table(row("Oak", 4), row("Elm", 5, "background: #dfd"), row("Ash", 6)), lines("Oak | 4", "Elm | 5", "Ash | 6")],
  ["a colour that a sign tells", table(row("Oak", "−4", "", RED), row("Elm", 5)), lines("Oak | −4", "Elm | 5")],
  ["a coloured word", table(row("Oak", "Late", "", RED), row("Elm", "Paid")), lines("Oak | Late", "Elm | Paid")],
  [
    "a colour that a word tells",
    table(row("Oak", "Late", PINK), row("Elm", "Paid"), row("Ash", "Paid")),
    lines("Oak | Late", "Elm | Paid", "Ash | Paid"),
  ],
  [
    "dots beside a status",
    table(row("Web", `${dot("green")} Online`), row("Data", `${dot("red")} Offline`)),
    lines("Web | Online", "Data | Offline"),
  ],
  ["tags in all colours", pills("#cfc", "#fdd", "#ddf", "#fdd"), "Web Data Mail Queue"],
  ["dots of one colour", `<p>${dot("green")} Web<p>${dot("green")} Data`, "Web\n\nData"],
  ["a menu", `<ul><li style="${BOLD}"><a href="/a">Home</a><li style="${RED}"><a href="/b">Sale</a></ul>`, "- [Home][1]\n- [Sale][2]"],
  [
    "a page that is clear until a script has run",
    `<body style="opacity: 0"><ul><li>Mail<li>Seats<li>Phone</ul>`,
    "- Mail\n- Seats\n- Phone",
  ],
];

inBothEngines((open) => {
  test.each([...TOLD, ...ORNAMENT])("%s", async (_, html, markdown) => {
    const { answer } = await open(`<!doctype html>${html}`);
    expect(answer).toMatchObject({ markdown, notes: [] });
  });
});
