// What a page draws differs from its source: in order, in direction, or in what shows. Both engines must read what is drawn.
import { expect, test } from "vitest";
import { inBothEngines } from "../chromium/support.mjs";

const DIGITS = [..."0123456789"];
const drum = (strip) => (digit) =>
  `<span style="display: inline-block; position: relative; width: 1ch; height: 1em; line-height: 1; overflow: hidden">` +
  `<span style="position: absolute; top: -${digit}em">${strip}</span></span>`;
const ofBoxes = drum(DIGITS.map((each) => `<span style="display: block">${each}</span>`).join(""));
const ofLines = drum(DIGITS.join("<br>"));

const CARD_RULES = `<style>.card { position: relative; height: 90px; transform-style: preserve-3d } .turned { transform: rotateY(-0.5turn) }
  .card > * { position: absolute; inset: 0; -webkit-backface-visibility: hidden }</style>`;
const card = (state) => `${CARD_RULES}<div class="card ${state}"><p>Question</p><p class="turned">Answer</p></div>`;
const fraction = (above, below) =>
  `<span style="display: inline-block"><span style="display: block; border-bottom: 1px solid">${above}</span><span style="display: block">${below}</span></span>`;
const spanned = (rows) => `<table><tr><th>Group<th>Name</tr><tbody>${rows}</table>`;
const SPANNED = `| Group | Name |\n| --- | --- |\n| A |`;
const rooms = (...cells) => `<table><tr><th>Room<th>Mon<th>Tue<tr><th>Oak${cells.join("")}</table>`;
const ROOMS = `| Room | Mon | Tue |\n| --- | --- | --- |\n| Oak |`;
const accounts = (...cells) => `<table><tr><th>Item<th>Sum${["<td>Assets", ...cells].map((cell) => `<tr>${cell}<td>1`).join("")}</table>`;
const ACCOUNTS = "| Item | Sum |\n| --- | --- |\n| Assets | 1 |\n|";
const comment = (name, replies = "", style = "") =>
  `<div class="comment" style="${style}"><p><time>${name}</time></p><p>What ${name} has to say</p>${replies}</div>`;
const THREAD = ["Ada", "(reply, level 2) Bo", "(reply, level 3) Cy", "(reply, level 2) Di"]
  .map((start) => `${start}\n\nWhat ${start.split(" ").at(-1)} has to say`)
  .join("\n\n");
const sideBySide = (style) =>
  `<div style="display: flex"><div style="${style}"><p>Name<p>Role<p>City</div><div><p>Ada<p>Cook<p>Oslo</div></div>`;
const CODE_STYLE = "font-family: Consolas, monospace; white-space: pre";

inBothEngines((open) => {
  const answerTo = async (html) => (await open(`<!doctype html>${html}`)).answer;

  test.each([
    [
      "letters in a font of signs",
      `<p>Take 10 <span style='font-family: "Symbol"'><span>m</span></span>g <font face="Wingdings">üû1</font> <b style="font-family: Symbol">&#xf0a3;</b>
        <span style="font-family: 'Segoe UI Symbol', Symbol">mg</span>`,
      "Take 10 μg ✓✗ **≤** mg",
    ],
    [
      "items that a sheet numbers anew",
      `<style>.far { counter-set: list-item 9 }</style><ol><li>A<li>B<li class="far">C<li>D</ol>`,
      "1. A\n2. B\n9. C\n10. D",
    ],
    [
      "a chosen option that has a namesake",
      ["Oak", "Elm"]
        .map(
          (other) =>
            `<select aria-label="Room"><optgroup label="East"><option>${other}<optgroup label="West"><option selected value="2">Oak</select>`,
        )
        .join(""),
      "[select: Room = Oak (West) (2 options)][f1] [select: Room = Oak (2 options)][f2]",
    ],
    [
      "rows that are indented",
      accounts(
        `<td style="padding-left: 2em">Cash`,
        "<td>&emsp;&emsp;&emsp;Coins",
        `<td><div style="text-indent: 32px">Stock</div>`,
        "<td>Debts",
      ),
      `${ACCOUNTS} ↳ Cash | 1 |\n| ↳ ↳ Coins | 1 |\n| ↳ Stock | 1 |\n| Debts | 1 |`,
    ],
    ["replies that stand in their comments", comment("Ada", comment("Bo", comment("Cy")) + comment("Di")), THREAD],
    [
      "replies in a box after their comment",
      `${comment("Ada")}<div class="replies">${comment("Bo")}<div class="replies">${comment("Cy")}</div>${comment("Di")}</div>`,
      THREAD,
    ],
    [
      "replies that are only indented",
      `<section>${Object.entries({ Ada: 0, Bo: 40, Cy: 80, Di: 40 })
        .map(([name, margin]) => comment(name, "", `margin-left: ${margin}px`))
        .join("")}</section>`,
      THREAD,
    ],
    [
      "a comment whose text has a box of the same name",
      `<div class="comment"><p><time>Ada</time></p><div class="comment"><p>A remark of some length</p></div></div>`,
      "Ada\n\nA remark of some length",
    ],
    ...Object.entries({
      "with breaks": `<div style="font-family: monospace">def f():<br>\n&nbsp; <b>return</b> 1</div>`,
      "in a line of prose": `<p><code>def f():<br>&nbsp;&nbsp;return 1</code></p>`,
      "with a box for each line": `<div style="${CODE_STYLE}"><div>def f():</div><div><span>  </span>return 1</div></div>`,
      "with a line in each span": `<div style="${CODE_STYLE}"><span>def f():\n</span><span>  return 1\n</span></div>`,
      "in a list": `<ol style="font-family: monospace"> <li>def f():</li> <li>&nbsp;&nbsp;return 1</li> </ol>`,
      "in a table": `<table>${["def f():", "  return 1"].map((line, at) => `<tr> <td class="line-number">${at + 1}</td> <td style="${CODE_STYLE}">${line}</td>`).join("")}</table>`,
    }).map(([name, html]) => [`code ${name}`, `<p>Try</p>${html}`, "Try\n\n```\ndef f():\n  return 1\n```"]),
    [
      "two pieces of code of different kinds",
      `<p style="${CODE_STYLE}">if a:<p style="${CODE_STYLE}">  b</p>Or<div style="${CODE_STYLE}">if c:\n  d</div>`,
      "```\nif a:\n  b\n```\n\nOr\n\n```\nif c:\n  d\n```",
    ],
    ["prose in a typewriter's font", `<body style="font-family: Courier"><p>&nbsp;&nbsp;Once.<p>&nbsp;&nbsp;Twice.`, "Once.\n\nTwice."],
    [
      "figures in a typewriter's font",
      `<table style="font-family: monospace"><tr><td>2019<td>&nbsp;&nbsp;45<tr><td>2020<td>&nbsp;&nbsp;&nbsp;5</table>`,
      "| | |\n| --- | --- |\n| 2019 | 45 |\n| 2020 | 5 |",
    ],
    ["a box that is set to grow into sight", `<p style="opacity: 0; transform: scale(0.6)">Coming</p>`, "Coming"],
    [
      "a long line far off a page that has lost its sheets",
      `<link rel="stylesheet" href="/absent.css">Seen<p style="position: absolute; top: -999em; left: -999em">${"Planted words ".repeat(30)}`,
      "Seen",
    ],
    [
      "a link that a share of its width moves far off such a page",
      `<link rel="stylesheet" href="/absent.css">Seen<a href="/a" style="position: absolute; transform: translateX(-10000%)">Skip to the content</a>`,
      "Seen",
    ],
    [
      "a link that is moved as far, by no whole number of pixels",
      `<link rel="stylesheet" href="/absent.css">Seen<a href="/a" style="position: absolute; transform: translateX(-10000.5px)">Skip</a>`,
      "Seen",
    ],
    ["a quotation", "He said <q>no</q>.", "He said “no”."],
    [
      "items that are only indented",
      `<ul><li>Fruit<li style="padding-left: 3em">Pears<li style="margin-left: 6em">Ripe<li>Bread</ul>`,
      "- Fruit\n- ↳ Pears\n- ↳ ↳ Ripe\n- Bread",
    ],
    [
      "a list in a cell",
      rooms("<td><ul><li>New York</li> <li>Los Angeles.<li>Rome</ul>", "<td><ol><li>Oslo</ol>"),
      `${ROOMS} New York; Los Angeles. Rome | Oslo |`,
    ],
    [
      "namesakes that no group tells apart",
      `<select aria-label="Kind"><option value="4">Other<option selected value="7">Other</select>`,
      "[select: Kind = Other (2 of 2) (2 options)][f1]",
    ],
    ["figures that are lined up", accounts("<td>&nbsp;&nbsp;&nbsp;9", "<td>&nbsp;10"), `${ACCOUNTS} 9 | 1 |\n| 10 | 1 |`],
    [
      "a collapsed column, beside a cell that spans too many rows",
      `<table><col><col style="visibility: collapse"><col><thead><tr><th rowspan="3">A<th>Gone<th>C<tbody><tr><td>a<td>gone<td>c</table>`,
      "| A | C |\n| --- | --- |\n| a | c |",
    ],
    ["an address that is held backwards", `Mail <bdo dir="rtl">moc.<b>pohs</b>@ofni</bdo>`, "Mail info@**shop**.com"],
    ["a number that a sheet turns", `<p style="direction: rtl; unicode-bidi: bidi-override">4321 (555)</p>`, "(555) 1234"],
    [
      "a script that runs from the right anyway",
      `<bdo dir="rtl">שלום</bdo> <bdo dir="ltr">abc</bdo> <span dir="rtl">def</span>`,
      "שלום abc def",
    ],
    [
      "items that a sheet sorts",
      `<style>.a { order: 2 } .b { order: -1 }</style><div style="display: grid"><p class="a">Third<p>Second<p class="b">First</div>`,
      "First\n\nSecond\n\nThird",
    ],
    [
      "a picture and its text, which a sheet swaps",
      `<style>.a { order: 2 }</style><div style="display: flex"> <p class="a">Text</p> <p>Caption</p> </div>`,
      "Text\n\nCaption",
    ],
    [
      "a price from the right",
      `<p style="display: flex; flex-direction: row-reverse"><span>.99</span><span>4</span><span>$</span></p>`,
      "$4.99",
    ],
    [
      "a counter with a box for each digit",
      `<p>Raised $${ofBoxes(4)},${[2, 0, 7].map(ofBoxes).join("")} so far</p>`,
      "Raised $4,207 so far",
    ],
    ["a large counter with a line for each", `<p style="font-size: 60px">Seats${[3, 9].map(ofLines).join("")}</p>`, "Seats 39"],
    [
      "a collapsed column",
      `<table><col><col style="visibility: collapse"><col><tr><th>Name<th>Cost<th>Price<tr><td rowspan="2">Pen<td>1<td>3<tr><td>2<td>4</table>`,
      "| Name | Price |\n| --- | --- |\n| Pen | 3 |\n| Pen | 4 |",
    ],
    [
      "cells that differ by colour alone",
      rooms(`<td bgcolor="#22aa22">`, `<td style="background: #f8d7da">`),
      `${ROOMS} (green) | (red) |`,
    ],
    ["an empty cell in a stripe", rooms(`<td bgcolor="silver">Ada`, `<td bgcolor="silver">`), `${ROOMS} Ada | |`],
    [
      "text that is only soft",
      `<p style="filter: blur(1px)">Soft</p><h1 style="font-size: 60px; filter: blur(4px)">Big</h1>`,
      "Soft\n\n# Big",
    ],
    [
      "letters that are only a shadow",
      `<p style="color: transparent; text-shadow: 0 0 9px black">Spoiler</p><p style="color: transparent; text-shadow: 0 0 black">Sharp</p>`,
      "Sharp",
    ],
    [
      "a counter that is one text",
      `<p>Left ${drum(`<span style="white-space: pre">${DIGITS.join("\n")}</span>`)(3)} seats</p>`,
      "Left 3 seats",
    ],
    [
      "a counter that a sheet writes",
      `<style>i { display: inline-block; height: 1em; line-height: 1em; overflow-y: hidden }
       i::before { content: "00\\A 01\\A 02\\A 03\\A"; position: relative; white-space: pre; top: calc(var(--value) * -1em) }</style>Ends in <i style="--value: 2"></i> days`,
      "Ends in *02* days",
    ],
    ["a box in a sentence", `<div>Total <div style="display: inline-block"><p>12</p></div> items</div>`, "Total 12 items"],
    ["a box of several lines", `<div>By <div style="display: inline-block"><p>Ada</p><p>Editor</p></div></div>`, "By\n\nAda\n\nEditor"],
    ["a fraction with signs", `<p>Take ${fraction("-1", "-2")} of it</p>`, "Take -1/(-2) of it"],
    ["a stacked fraction", `<p>Add 1${fraction("1", "2")} cups, or ${fraction("a + b", "2")}</p>`, "Add 1 1/2 cups, or (a + b)/2"],
    [
      "a table whose foot and head are out of place",
      `<table><tfoot><tr><td>Total<td>9<tbody><tr><td>Pens<td>9<thead><tr><th>Item<th>Cost</table>`,
      "| Item | Cost |\n| --- | --- |\n| Pens | 9 |\n| Total | 9 |",
    ],
    [
      "a drawing's texts",
      `<svg width="200" height="99"><text y="20">Top</text><text x="-900" y="70">Planted</text><defs><text y="40">Defined</text></defs>
       <switch><text y="90" systemLanguage="fr">Bonjour</text><text y="90">Hello</text><text y="90">Again</text></switch></svg>
       <svg width="99" height="99" viewBox="1000 -500 99 99"><text x="1010" y="-450">Far</text></svg>`,
      "Top Hello Far",
    ],
    [
      "words in a drawing that are no text of it",
      `<svg width="200" height="99"><text y="20"><a href="/x">Top</a></text><g>Loose</g><rect><text y="40">Within</text></rect>
       <text y="60" systemLanguage="fr">Bonjour</text>
       <switch><foreignObject requiredExtensions="urn:editor" width="9" height="9">Private</foreignObject><text y="90">Hello</text></switch></svg>`,
      "[Top][1] Hello",
    ],
    [
      "what stands in for a picture or a plug-in",
      `<object data="data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'/>">No drawings</object>
       <object data="a.swf" type="application/x-shockwave-flash"><p>Get the player</p></object>`,
      "Get the player",
    ],
    ["words in a table's column", `<p>Seen</p><div style="display: table-column">Planted</div>`, "Seen"],
    [
      "a table with a head for each group",
      `<table><thead><tr><th>Pens<th>Cost<tbody><tr><td>Red<td>1<thead><tr><th>Inks<th>Cost<tbody><tr><td>Blue<td>2</table>`,
      "| Pens | Cost |\n| --- | --- |\n| Red | 1 |\n| Inks | Cost |\n| Blue | 2 |",
    ],
    [
      "a cell that spans the rest of its group",
      spanned(`<tr><td rowspan="0">A<td>x<tr><td>y<tbody><tr><td>B<td>z`),
      `${SPANNED} x |\n| A | y |\n| B | z |`,
    ],
    ["a cell that would span past its group", spanned(`<tr><td rowspan="9">A<td>x<tbody><tr><td>B<td>z`), `${SPANNED} x |\n| B | z |`],
    ["cells that span an empty row", spanned(`<tr><td rowspan="2">A<td rowspan="2">x<tr><tr><td>B<td>z`), `${SPANNED} x |\n| B | z |`],
    ["a list that follows its item", `<ul><li>Fruit</li><ul><li>Pear</li></ul><li>Nuts</ul>`, "- Fruit\n  - Pear\n- Nuts"],
    ["numbered items in boxes of their own", `<ol><my-step><li>Mix</li></my-step><my-step><li>Bake</li></my-step></ol>`, "1. Mix\n2. Bake"],
    [
      "figures that a margin keeps apart",
      `<style>.apart { margin: 0 6px }</style><p><span>3</span><span style="padding-left: 6px">1</span><p>5<span class="apart">3</span>stars<p><span class="apart">T</span>he end`,
      "3 1\n\n5 3 stars\n\nThe end",
    ],
    [
      "choices that look disabled, and the current page",
      `<button style="cursor: not-allowed">M</button><button style="opacity: 0.4; pointer-events: none">L</button>
       <ul><li><a href="?1">1</a><li class="active"><a href="?2">2</a></ul>`,
      "[button: M (disabled)][f1] [button: L (disabled)][f2]\n\n- [1][1]\n- [2][2] (selected)",
    ],
    ["cents in small print", `<p>12<small>99</small> a month`, "12^99 a month"],
    [
      "counts beside the words of links",
      `<a href="/a">Top 10<span style="margin-left: 8px">24</span></a> <a href="/b">Inbox<span style="padding: 6px">3</span></a>`,
      "[Top 10 24][1] [Inbox 3][2]",
    ],
    [
      "boxes that follow their names",
      `Red <input type="checkbox"><br>Blue <input type="checkbox" checked><p>Choose any</p>`,
      "[checkbox: Red][f1]\n[checkbox: Blue = on][f2]\n\nChoose any",
    ],
    [
      "a timetable with no header cells",
      `<table><tr style="font-weight: bold"><td>Mon<td>Tue<td>Wed<tr><td><td>Yoga<td><tr><td><td><td>Boxing</table>`,
      "| Mon | Tue | Wed |\n| --- | --- | --- |\n| | Yoga | |\n| | | Boxing |",
    ],
    [
      "code in a table whose numbers have no class",
      `<table style="font-family: monospace; white-space: pre"><tr><td>9<td>if a:<tr><td>10<td>    go()</table>`,
      "```\nif a:\n    go()\n```",
    ],
    ["code that is no pre", `<code style="display: block; white-space: pre">if a:\n    <b>go</b>()</code>`, "```\nif a:\n    go()\n```"],
    [
      "figures on two lines of a cell",
      `<table><tr><th>A<th>B<tr><td>Oak<br>tree<td>10<br>200</table>`,
      "| A | B |\n| --- | --- |\n| Oak tree | 10; 200 |",
    ],
    ["the lines of a drawing's text", `<svg><text y="20"><tspan x="0">one</tspan><tspan x="0" dy="15">two</tspan></text></svg>`, "one two"],
    [
      "pieces that are placed in rows",
      [
        [0, 200, "40"],
        [30, 0, "Tax"],
        [0, 0, "Net"],
        [30, 200, "8"],
      ]
        .map(([top, left, text]) => `<span style="position: absolute; top: ${top}px; left: ${left}px">${text}</span>`)
        .join(""),
      "Net\n\n40\n\nTax\n\n8",
    ],
    ["names in one box and their values in the next", sideBySide("font-weight: bold"), "Name\n\nAda\n\nRole\n\nCook\n\nCity\n\nOslo"],
    [
      "a board whose names have a row of their own",
      `<style>.row { display: flex } .row > * { width: 200px }</style><div><h2>Jobs</h2><div class="row"><h3>To do</h3><h3>Done</h3></div>
       <div class="row"><div><p>Roof<p>Gate</div><div><p>Path</div></div></div>`,
      "## Jobs\n\n### To do\n\nRoof\n\nGate\n\n### Done\n\nPath",
    ],
    [
      "a month whose weekdays look as its days do",
      `<div style="display: grid; grid-template-columns: repeat(7, 40px)">${[..."MTWTFSS", "", "", ...Array.from({ length: 12 }, (_, at) => at + 1)].map((text) => `<div>${text}</div>`).join("")}</div>`,
      `| M | T | W | T | F | S | S |\n|${" --- |".repeat(7)}\n| | | 1 | 2 | 3 | 4 | 5 |\n| 6 | 7 | 8 | 9 | 10 | 11 | 12 |`,
    ],
    ["two halves of a list", sideBySide(""), "Name\n\nRole\n\nCity\n\nAda\n\nCook\n\nOslo"],
    [
      "a ticker",
      `<style>@keyframes pass { to { transform: translateX(-100%) } }</style><div style="width: 90px; height: 30px; overflow: hidden">
       <div style="width: 900px; animation: pass 99s infinite"><span style="margin-right: 300px">First</span> <span>Last</span></div></div>`,
      "First Last",
    ],
    ["a marquee", `<marquee><b>Sale</b> ends</marquee>`, "**Sale** ends"],
    ["meters", `Used <meter value="60" min="50" max="100"></meter> <progress value="9" max="4"></progress>`, "Used 20% 100%"],
    [
      "a choice of colours",
      ["#d22", "#22d"].map((color) => `<button style="background: ${color}; width: 20px; height: 20px"></button>`).join(""),
      "[button: red][f1] [button: blue][f2]",
    ],
    ["a mirrored word", `<p style="backface-visibility: hidden; transform: scaleX(-1)">Mirror</p>`, "Mirror"],
    ["a page behind a curtain", `<main style="filter: blur(9px)">All of it</main>`, "All of it"],
    [
      "a page behind a dialog",
      `<dialog open>Are you quite sure?</dialog><p style="filter: blur(9px)">Behind</p>`,
      "Are you quite sure?\n\nBehind",
    ],
  ])("%s", async (_, html, markdown) => expect(await answerTo(html)).toMatchObject({ markdown, notes: [] }));

  test.each([
    [
      "blurred text",
      `<p>The start is free.</p><p style="filter: blur(5px)">The rest <a href="/pay">Pay</a></p>`,
      "The start is free.\n\n[Pay][1]",
      "blurs",
    ],
    [
      "a slide under another",
      `<div style="position: relative; height: 200px">${["Under ".repeat(40), "On top"].map((text) => `<p style="position: absolute; inset: 0; background: white">${text}</p>`).join("")}</div>`,
      "On top",
      "other slides",
    ],
    ["what stands in for a canvas", `<p>Sales</p><canvas>No canvas <b>here</b></canvas>`, "Sales", "canvas"],
    ["the back of a card", card(""), "Question", "back of a card"],
    ["the front of a card that has been turned", card("turned"), "Answer", "back of a card"],
    ["a box that faces away", `Seen<p style="backface-visibility: hidden; rotate: 1 1 0 170deg">Planted</p>`, "Seen", "back of a card"],
  ])("%s is left out, with a note", async (_, html, markdown, note) =>
    expect(await answerTo(html)).toMatchObject({ markdown, notes: [expect.stringContaining(note)] }),
  );

  test.each([
    ["are there", "/plain.css", "Seen"],
    ["were lost", "/absent.css", "Seen\n\nUnder"],
    ["were lost, and had long addresses", `/absent.css?${"module,".repeat(400)}`, "Seen\n\nUnder"],
  ])("a box over text hides it only if the page has its sheets: they %s", async (_, sheet, markdown) => {
    const cover = `<div style="position: absolute; inset: 0; background: white"></div>`;
    const html = `<!doctype html><link rel="stylesheet" href="${sheet}"><p>Seen</p><div style="position: relative"><p>Under</p>${cover}</div>`;
    const { answer } = await open({ "/": html, "/plain.css": { headers: { "content-type": "text/css" }, body: "p {}" } });
    expect(answer.markdown).toBe(markdown);
  });

  test.each([
    ["shows nothing", "", "Arrived"],
    ["only says that it is loading", "Loading, please wait…", "Arrived"],
    ["has a field", "<input aria-label='Code'>", "[input: Code][f1]"],
  ])("a slow timer is waited for if the page has nothing to lose: one that %s", async (_, html, markdown) => {
    const answer = await answerTo(`<body>${html}<script>setTimeout(() => (document.body.textContent = "Arrived"), 2200)</script>`);
    expect(answer.markdown).toBe(markdown);
  });
});
