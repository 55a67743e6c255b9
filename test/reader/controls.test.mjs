// Controls that only a script makes one, and lists that draw part of themselves.
import { expect, test } from "vitest";
import { openPage } from "../support.mjs";

const OUT = `<p id="out"></p>`;
const CLIPPED = "position: absolute; width: 1px; height: 1px; overflow: hidden; clip: rect(0, 0, 0, 0)";
const times = (count, make) => Array.from({ length: count }, (_, at) => make(at + 1)).join("");
const month = (cell) => times(4, (week) => `<tr>${times(7, (day) => `<td ${cell}>${week * 7 + day - 7}`)}`);
const read = async (html) => (await openPage({ "/": `<!doctype html>${html}<script>0</script>` })).answer;

test.each([
  [
    "a day of a calendar that listens on its table",
    `<table onclick="out.append(event.target.textContent + '!')">${month("")}</table>`,
    "19",
    "19!",
  ],
  [
    "a day of a calendar that listens further up",
    `<div onclick="out.append(event.target.textContent + '!')"><button>Next</button><table>${month("")}</table></div>`,
    "19",
    "19!",
  ],
  [
    "a cell in a grid of choices",
    `<table role="grid"><tr><td tabindex="0">9:00<td tabindex="-1">9:30</table><script>onclick = ({ target }) => out.append(target.textContent + "!")</script>`,
    "9:30",
    "9:30!",
  ],
  [
    "a sortable header that holds another control",
    `<table><tr><th onclick="out.append('Sorted')">Pay<i class="icon-filter" onclick="event.stopPropagation()"></i><th>Name<tr><td>9<td>Ada</table>`,
    "Pay",
    "Sorted",
  ],
  [
    "a row that also holds a button",
    `<table>${["Ada", "Grace"].map((name) => `<tr onclick="out.append('Opened ${name}')"><td>${name}<td><button>Delete</button>`).join("")}</table>`,
    "Grace",
    "Opened Grace",
  ],
  [
    "a card that also holds a button",
    times(2, (at) => `<div class="card" onclick="out.append('Opened ${at}')"><div>Order ${at}</div><button>Cancel</button></div>`),
    "Order 2",
    "Opened 2",
  ],
  [
    "an item of a list that listens for all",
    `<ul onclick="out.append(event.target.textContent + '!')"><li>Oban<li>Uig</ul>`,
    "Uig",
    "Uig!",
  ],
  [
    "an icon with a hand and no listener of its own",
    `<span style="cursor: pointer"><svg width="9" height="9"><use href="#icon-settings"/></svg></span><script>onclick = () => out.append("Set")</script>`,
    "settings",
    "Set",
  ],
  [
    "a list whose input takes no text",
    `<div onmousedown="out.append('Open')"><input role="combobox" readonly aria-label="Ship" placeholder="Choose"></div>`,
    "Ship",
    "Open",
  ],
])("%s can be pressed", async (_, html, label, result) => {
  const page = await openPage({ "/": html + OUT });
  const [, number] = new RegExp(String.raw`\[button: ${label}(?: \(.*?\))?\]\[(f\d+)\]`).exec(page.answer.markdown);
  expect((await page.press(number)).markdown).toContain(`\n${result}`);
});

test("an image map's areas are links", async () => {
  const page = await openPage({
    "/": `<img src="m.png" usemap="#m" width="90" height="90"><map name="m"><area href="/north" alt="North" coords="0,0,90,40"><area href="/south"></map>`,
    "/north": "<p>Cold</p>",
  });
  expect(page.answer.markdown).toBe("[North][1] [south][2]");
  expect((await page.follow(1)).markdown).toBe("Cold");
});

test.each([
  [
    "a box that a wrapper clips away",
    `<label><span style="${CLIPPED}"><input type="checkbox"></span>Urgent</label>`,
    "[checkbox: Urgent][f1]",
  ],
  ["a clipped slider", `<input type="range" aria-label="Bags" max="9" value="1" style="${CLIPPED}">`, "[input: Bags = 1 (0 to 9)][f1]"],
  [
    "a clipped trap for bots",
    `<p>Form</p><span style="${CLIPPED}"><input name="site"></span><textarea style="${CLIPPED}"></textarea>`,
    "Form",
  ],
  [
    "an editor's hidden text area, without what it holds",
    `<textarea role="textbox" aria-label="Code" style="${CLIPPED}">unseen</textarea>`,
    "[textarea: Code (editor)][f1]",
  ],
  [
    "a handle and a place to drop things",
    `<p>Pay</p><div style="cursor: col-resize" onmousedown="0"></div><div class="drop-zone" onclick="0"></div>`,
    "Pay",
  ],
  [
    "a caption that passes the focus on",
    `<div id="c" class="field-label" onclick="0">Cabin</div><div role="combobox" aria-labelledby="c">Shared</div>`,
    "[button: Cabin = Shared][f1]",
  ],
  ["a panel that listens for its buttons", `<div onclick="0">Unsaved work <button>Stay</button></div>`, "Unsaved work [button: Stay][f1]"],
  ["a field that opens a picker", `<input aria-label="Arrival" readonly onclick="0">`, "[input: Arrival (read-only, press to choose)][f1]"],
  [
    "rows that are placed out of order",
    `<div style="position: relative">${[2, 0, 1].map((at) => `<div style="position: absolute; top: 0; transform: translateY(${at * 30}px)">Row ${at}</div>`).join("")}</div>`,
    "Row 0\n\nRow 1\n\nRow 2",
  ],
  [
    "tiles that are moved sideways",
    `<div style="position: relative">${[2, 0, 1].map((at) => `<div style="position: absolute; transform: translateX(${at * 90}px) translateY(0)">Tile ${at}</div>`).join("")}</div>`,
    "Tile 0\n\nTile 1\n\nTile 2",
  ],
  [
    "a board that listens for all that is put on it",
    `<div style="position: relative; height: 90px" onpointerdown="0"><div style="position: absolute">Source</div><div style="position: absolute; left: 200px">Sink</div></div>`,
    "[button: Source][f1]\n\n[button: Sink][f2]",
  ],
  [
    "an editor's text, which listens for the caret's sake",
    `<div><textarea role="textbox" aria-label="Code" style="${CLIPPED}"></textarea><div onmousedown="0">a = 1</div></div>`,
    "[textarea: Code (editor)][f1]\n\na = 1",
  ],
  [
    "an editor's lines, with their indentation",
    `<div><textarea role="textbox" aria-label="Code" style="${CLIPPED}"></textarea><div style="font-family: monospace"><div>if a:</div><div>&nbsp;&nbsp;b</div></div></div>`,
    "[textarea: Code (editor)][f1]\n\n```\nif a:\n  b\n```",
  ],
  ["an empty column of a board", `<div id="b2" style="height: 50px" onpointerdown="0" ondragover="0"></div>`, "[button: drop zone][f1]"],
  [
    "buttons whose class says that they are enabled",
    `<button class="active">Print</button><button class="active">Export</button>`,
    "[button: Print][f1] [button: Export][f2]",
  ],
  [
    "a pane that listens for its scroll bar",
    `<div role="list" style="overflow: auto" onpointerdown="0"><div>A</div><div>B</div><div>C</div></div>`,
    "A\n\nB\n\nC",
  ],
  [
    "twins in rows whose first words are buttons",
    `<ul>${["Ada", "Grace"].map((name) => `<li onclick="0">${name} <button>Delete</button>`).join("")}</ul>`,
    "- [button: Ada][f1] [button: Delete (Ada)][f2]\n- [button: Grace][f3] [button: Delete (Grace)][f4]",
  ],
  ["an editor's line numbers", `<div class="gutters" aria-hidden="true"><div>1</div><div>2</div></div><div>Text</div>`, "Text"],
  [
    "a drawn list has the label of the hidden one within it",
    `<label for="s">Port</label><div role="combobox"><select id="s" hidden><option>Uig</select>Uig</div>
     <div><label>Deck</label><div onclick=""><select hidden></select>Choose</div></div>`,
    "[button: Port = Uig][f1]\n\n[button: Deck (Choose)][f2]",
  ],
  ["a list that asks for no keyboard is a button", `<input role="combobox" inputmode="none" aria-label="Port">`, "[button: Port][f1]"],
  [
    "a label that takes clicks for the control beside it is no button",
    `<p><label for="port" onclick="">Port</label><span id="port" role="combobox" aria-label="Uig">Uig</span>
     <p><input type="checkbox"><label onclick="">Return</label>
     <p><span onclick=""><label>Name</label></span><span><input aria-label="Name"></span>
     <p><input type="checkbox" id="dog"><span onclick=""><label for="dog">Dog</label></span>`,
    "[button: Port = Uig][f1]\n\n[checkbox: Return][f2]\n\n[input: Name][f3]\n\n[checkbox: Dog][f4]",
  ],
  [
    "a label that takes clicks for another purpose is one",
    `<p><label onclick="">Clear</label><input aria-label="Name"><label onclick="">Find</label>`,
    "[button: Clear][f1] [input: Name][f2] [button: Find][f3]",
  ],
  [
    "an editor has the name of the box around it",
    `<section aria-label="Query"><button>Run</button><div><div class="content" contenteditable></div></div></section>`,
    "[button: Run][f1]\n\n[textarea: Query][f2]",
  ],
  [
    "a formula that listens is a formula, and is one in a label",
    `<p><math onclick="" style="cursor: pointer"><msup><mi>x</mi><mn>2</mn></msup></math>
     <p><label><input type="radio"><math><msup><mn>2</mn><mn>3</mn></msup></math></label>`,
    "$x^{2}$\n\n[radio: $2^{3}$][f1]",
  ],
  [
    "a label that points at a drawn list names it",
    `<label for="port">Port</label><span id="port" role="combobox" aria-label="Uig">Uig</span>`,
    "[button: Port = Uig][f1]",
  ],
  [
    "a bar that listens for all its icons has a button for each",
    `<div onclick=""><div><i title="Copy"></i><i title="Delete"></i></div></div>`,
    "[button: Copy][f1] [button: Delete][f2]",
  ],
  [
    "a grid that is drawn column by column reads row by row",
    `<div role="grid">${[
      ["Uig", "Oban"],
      [30, 90],
    ]
      .map((cells) => `<div>${times(2, (row) => `<div role="gridcell" aria-rowindex="${row}">${cells[row - 1]}</div>`)}</div>`)
      .join("")}</div>`,
    "| | |\n| --- | --- |\n| Uig | 30 |\n| Oban | 90 |",
  ],
  [
    "a target that lies over a hidden checkbox is no button, and one beside it is",
    `<style>i, input { position: absolute; left: 0; width: 20px; height: 20px; margin: 0 }</style>
     <p><i onclick=""></i><input type="checkbox" aria-label="Dog" style="opacity: 0"><i class="remove" onclick="" style="left: 50px"></i>`,
    "[checkbox: Dog][f1]\n\n[button: remove][f2]",
  ],
  [
    "a short table that listens is still a table",
    `<table onclick=""><thead><tr><th>Port<th>Miles<tbody><tr><td>Uig<td>30</table>`,
    "| Port | Miles |\n| --- | --- |\n| [button: Uig][f1] | 30 |",
  ],
])("%s", async (_, html, markdown) => {
  expect((await read(html)).markdown).toBe(markdown);
});

const pane = (content, style = "") => `<div style="height: 300px; overflow: auto"><div style="${style}">${content}</div></div>`;
const rows = (count) => times(count, (at) => `<div style="height: 30px">Parcel ${at}</div>`);
const boxRow = (style) => `<div style="display: flex; height: 30px; ${style}">${`<div style="width: 90px">Uig</div>`.repeat(3)}</div>`;
const placedRow = (row) =>
  times(2, (column) => `<div style="position: absolute; top: ${row * 30}px; left: ${column * 90}px; width: 90px; height: 30px">Uig</div>`);
const gridRows = times(3, (at) => `<div role="row" aria-rowindex="${at}"><b role="gridcell">P${at}</b><b role="gridcell">Uig</b></div>`);

test.each([
  ["a box as high as all the rows", pane(rows(10), "height: 15000px"), "A list draws only 10 of about 500 rows."],
  ["padding for the other rows", pane(rows(10), "padding-top: 0px; padding-bottom: 2700px"), "10 of about 100 rows"],
  ["a spacer for the other rows", pane(`${rows(10)}<div style="height: 2700px"></div>`), "10 of about 100 rows"],
  [
    "a speck at the pane's end",
    `<div style="position: relative; height: 300px; overflow: auto"><div style="position: absolute; height: 1px; transform: translate3d(0px, 3000px, 0px)"></div><div>${rows(10)}</div></div>`,
    "10 of about 100 rows",
  ],
  ["a margin for the other rows", pane(rows(10), "margin-bottom: 2700px"), "10 of about 100 rows"],
  [
    "a flexible spacer",
    pane(`${rows(10)}<div style="flex: 0 0 2700px"></div>`, "display: flex; flex-direction: column"),
    "10 of about 100 rows",
  ],
  [
    "a scroll bar beside the rows",
    `<div style="display: flex; height: 200px"><div style="overflow: hidden; flex: 1"><div>${rows(10)}</div></div>
      <div style="width: 18px; overflow: auto"><div style="height: 2000px"></div><div style="height: 1000px"></div></div></div>`,
    "10 of about 100 rows",
  ],
  ["an empty box for each of the other rows", pane(rows(10) + `<div style="height: 90px"></div>`.repeat(30)), "10 of about 100 rows"],
  ["a height that is worked out", pane(rows(10), "height: calc(2984px + 1rem)"), "10 of about 100 rows"],
  [
    "a height in a variable",
    `<style>[style^="--"] { height: var(--all) }</style>${pane(rows(10), "--all: 3000px")}`,
    "10 of about 100 rows",
  ],
  [
    "a box as high as all the rows, which hold only fields",
    pane(
      times(10, () => `<div style="height: 30px"><input aria-label="Count"></div>`),
      "height: 3000px",
    ),
    "10 of about 100 rows",
  ],
  [
    "the same, under a header of boxes",
    `<div>${boxRow("font-weight: bold")}${pane(
      times(10, () => boxRow()),
      "height: 3000px",
    )}</div>`,
    "10 of about 100 rows",
  ],
  [
    "the same, for cells that are placed one by one",
    pane(times(10, placedRow), "position: relative; height: 3000px"),
    "10 of about 100 rows",
  ],
  ["the page as the pane", `<div style="height: 30000px">${rows(30)}</div>`, "30 of about 1,000 rows"],
  [
    "an editor",
    pane(`<div contenteditable>${rows(10)}<div style="height: 2700px"></div></div>`),
    "An editor draws only 10 of about 100 lines.",
  ],
  ["a grid's stated count", `<div role="grid" aria-rowcount="900">${gridRows}</div>`, "A grid draws only 3 of 900 rows."],
  [
    "a list's stated count",
    `<div role="listbox">${times(3, (at) => `<div role="option" aria-setsize="80">${at}</div>`)}</div>`,
    "3 of 80 items",
  ],
])("rows that are not drawn are noted, by %s", async (_, html, words) => {
  const { notes } = await read(html);
  expect(notes).toEqual([expect.stringContaining(words)]);
  expect(notes[0]).toContain("web.act to scroll");
});

test.each([
  ["a pane with all its rows", pane(rows(100), "height: 3000px")],
  ["a pane with a margin after its rows", pane(rows(20), "margin-bottom: 120px")],
  ["a wide pane in a row", `<div style="display: flex">${pane(rows(20), "flex: 0 0 900px")}</div>`],
  ["a few rows in a tall box", pane(rows(3), "height: 900px")],
  ["a grid with all its rows", `<div role="grid" aria-rowcount="3" aria-colcount="2">${gridRows}</div>`],
  ["a page with some room in it", `<div>${rows(40)}<div style="height: 200px"></div></div>`],
  [
    "a page with spacers between its sections",
    `<main>${times(6, (at) => `<div style="height: 200px"></div><div>Part ${at}</div>`)}</main>`,
  ],
  [
    "a pile of cards that stick",
    `<div style="height: 4000px">${times(4, (at) => `<div style="position: sticky; height: 500px">Card ${at}</div>`)}</div>`,
  ],
])("%s has no such note", async (_, html) => {
  expect((await read(html)).notes).toEqual([]);
});

test("the changes, and a search that finds nothing, tell of rows that are not drawn", async () => {
  const page = await openPage({
    "/": `<button onclick="list.hidden = false">Open</button><div id="list" hidden>${pane(rows(10), "height: 15000px")}</div>`,
  });
  expect((await page.call("web.fill", { submit: "Open", view: "changes" })).notes).toEqual([expect.stringContaining("draws only 10")]);
  expect((await page.read({ find: "Parcel 400" })).notes).toContainEqual(expect.stringContaining("draws only 10"));
});
