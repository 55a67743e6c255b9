// What the pages of applications draw without saying it, in both engines.
import { expect, test } from "vitest";
import { inBothEngines } from "../chromium/support.mjs";

const icon = (d, style = "") =>
  `<svg width="16" height="16" viewBox="0 0 40 40" fill="none" stroke="#333" style="${style}"><path d="${d}"/></svg>`;
const [TICK, CROSS, ARROW] = ["M3 21l11 11L37 8", "M5 5l30 30M35 5 5 35", "M20 37V3M6 17 20 3l14 14"];
const TRACK = "position: relative; width: 40px; height: 20px; background: #bbb; cursor: pointer";
const KNOB = "position: absolute; top: 2px; width: 16px; height: 16px; background: white";
const setting = (name, control) =>
  `<div style="display: flex"><div><p>${name}</p><p>Tells you of each ${name} at once</p></div>${control}</div>`;
const card = (title, body) => `<div class="card" style="background: #eef"><div>${title}</div><div>${body}</div></div>`;
const rows = (inner) =>
  ["Ann Lee", "Bo Ray"].map((name, at) => `<div class="row" style="cursor: pointer">${inner(name, at)}</div>`).join("");
const initials = (name) => `<div style="width: 30px; height: 30px; background: #27c">${name.match(/[A-Z]/g).join("")}</div>`;
const SHADE = "position: fixed; inset: 0; background: rgba(0, 0, 0, 0.4)";
const PANEL = `<div style="width: 300px; margin: auto; background: white"><p>Rename it?</p><button>Yes</button></div>`;
const chart = (count) => `<svg class="my-chart" width="400" height="200">
  ${Array.from({ length: count }, (_, at) => `<rect x="${at * 9}" width="6" height="${40 + at}" onclick=""/>`).join("")}
  <text y="190" onclick="">Jan</text></svg>`;

inBothEngines((open) => {
  const visit = (html) => open(`<!doctype html>${html}<script>1</script>`);
  const answerTo = async (html) => (await visit(html)).answer;

  test.each([
    ["a drawn cross on a button", `<button>${icon(CROSS)}</button>`, "[button: x][f1]"],
    ["a drawing that a sheet turns", `<button>${icon(ARROW, "transform: rotate(90deg)")}</button>`, "[button: arrow right][f1]"],
    ["one whose box is mirrored", `<button style="scale: 1 -1">${icon(ARROW)}</button>`, "[button: arrow down][f1]"],
    [
      "a drawing by reference",
      `<svg hidden><symbol id="7"><path d="${CROSS}"/></symbol></svg><p>Note</p><button><svg width="9" height="9"><use href="#7"/></svg></button>`,
      "[button: x][f1]",
    ],
    ["a drawn fall", `<p>${icon(ARROW, "rotate: 180deg")}3%</p>`, "↓ 3%"],
    [
      "drawn verdicts in cells",
      `<table><tr><th>Plan<th>Mail<tr><td>Free<td>${icon(CROSS)}<tr><td>Team<td>${icon(TICK)}</table>`,
      "| Free | ✗ |\n| Team | ✓ |",
    ],
    [
      "verdicts beside paragraphs",
      [TICK, CROSS].map((d, at) => `<div style="display: flex"><p>Tool ${"AB"[at]}</p>${icon(d)}</div>`).join(""),
      "✓ Tool A\n\n✗ Tool B",
    ],
    [
      "a list that is a column of flex items",
      `<ul style="display: flex; flex-direction: column"><li>3 users<li>5 GB</ul>`,
      "- 3 users\n- 5 GB",
    ],
    ["a lone swatch", `<p>Colour <button style="width: 24px; height: 24px; background: #d22"></button></p>`, "[button: red][f1]"],
    [
      "a canvas that listens",
      `<div class="wrapper-of-kit" onclick=""><canvas width="300"></canvas></div><p>Sales</p>`,
      "[button: canvas][f1]",
    ],
    ["a chart's few marks", chart(3), "[button: mark 1][f1] [button: mark 2][f2] [button: mark 3][f3] Jan"],
    ["a bar that has only its width", `<p>Used</p><div role="progressbar" style="width: 44%; height: 9px"></div>`, "44%"],
    [
      "a switch after its name and a description",
      `<div><div><label for="a">Mail</label><p>Once a day</p></div><input id="a" type="checkbox"></div>`,
      "Mail\n\nOnce a day\n\n[checkbox: Mail][f1]",
    ],
    [
      "a radio by role that only its label shows",
      `<label><button role="radio" aria-checked="true" style="position: absolute; width: 1px; height: 1px; padding: 0; border: 0; clip: rect(0 0 0 0)"></button>Dark</label>`,
      "[radio: Dark = on][f1]",
    ],
    [
      "a row that holds a star",
      `<div role="listbox">${["Ann", "Bo", "Cy"].map((name, at) => `<div role="option"><button aria-label="Star"></button><div style="font-weight: ${at ? 400 : 700}">${name}</div><div>Lunch <span>work</span></div></div>`).join("")}</div>`,
      "**[button: Ann Lunch work][f1]** [button: Star (Ann Lunch…)][f2]",
    ],
    [
      "a row that begins with initials",
      rows((name) => `${initials(name)}<div>${name}</div><button>Pin</button>`),
      "[button: Ann Lee][f1]\n\n[button: Pin (Ann Lee)][f2]",
    ],
    ["a row that begins with a star", rows((name) => `<button>☆</button><div>${name}</div>`), "[button: Ann Lee][f2]"],
    [
      "a box in each row",
      rows((name, at) => `<input type="checkbox" id="pick-${at}">${initials(name)}<div>${name}</div>`),
      "[checkbox: pick (Ann Lee)][f1]",
    ],
    [
      "a box over a column of boxes",
      `<table><tr><th><input type="checkbox"><th>Name<tr><td><input type="checkbox"><td>Ann</table>`,
      "[checkbox: All rows][f1]",
    ],
    ["an example in a field", `<div><label>Ends</label><input placeholder="YYYY-MM-DD"></div>`, "[input: Ends (YYYY-MM-DD)][f1]"],
    ["a date for an example", `<div><label>Ends</label><input placeholder="31.12.2030"></div>`, "[input: Ends (as in 31.12.2030)][f1]"],
    ["a letter for an icon", `<button><span aria-hidden="true">Rx</span> Prescribe</button>`, "[button: Prescribe][f1]"],
    ["a bar's long figure", `<div class="progress-fill" style="width: 24.913400000000003%"></div><p>Used</p>`, "24.9%"],
    [
      "the only item of a section",
      [["Tea"], ["Jam", "Oil"]]
        .map(
          (names) =>
            `<div class="group"><h2>Shelf</h2>${names.map((name) => `<div class="item"><p>${name}</p><button>Edit</button></div>`).join("")}</div>`,
        )
        .join(""),
      "[button: Edit (Tea)][f1]",
    ],
    [
      "a row of stars to press",
      `<p>Rate it ${["gold", "gold", "grey"].map((color) => `<button style="color: ${color}">★</button>`).join("")}</p>`,
      "[button: ★ (2 of 3)][f2] (filled) [button: ★ (3 of 3)][f3]",
    ],
    [
      "an unread row with a part more than the others",
      ["Ann", "Bo", "Cy", "Di"]
        .map(
          (name, at) =>
            `<div class="mail"><div class="from" style="font-weight: ${at ? 400 : 700}">${name}</div><div class="on">Lunch</div>${at ? "" : "<div>Tag</div>"}</div>`,
        )
        .join(""),
      "**Ann**",
    ],
    [
      "cells that a script has put straight into a head",
      `<table id="t"><thead></thead><tr><td>Tea<td>5</table><script>for (const name of ["Item", "Price"]) t.tHead.appendChild(document.createElement("th")).append(name)</script>`,
      "| Item | Price |\n| --- | --- |\n| Tea | 5 |",
    ],
  ])("%s", async (_, html, expected) => expect((await answerTo(html)).markdown).toContain(expected));

  test("tags in two parts are no coloured rows", async () => {
    const tag = (color, at) => `<span style="display: inline-flex; background: ${color}"><span>kind</span><span>no${at}</span></span>`;
    expect((await answerTo(`<div>${["red", "red", "green"].map(tag).join("")}</div>`)).markdown).not.toContain("row");
  });

  test("the objects on a slide are no list that draws some of its rows", async () => {
    const object = (x, at) =>
      `<div style="position: absolute; left: ${x}px; top: ${at * 90}px; width: ${300 - x * 2}px; height: ${80 - x}px">Object</div>`;
    const slide = `<div style="height: 300px; overflow: auto"><div style="position: relative; height: 900px">${[0, 20, 50].map(object).join("")}</div></div>`;
    expect((await answerTo(slide)).notes).toEqual([]);
  });

  test.each([
    ["in its shade", `<div style="${SHADE}">${PANEL}</div>`],
    [
      "beside its shade, in one box",
      `<div style="position: fixed; inset: 0"><div style="${SHADE}; position: absolute"></div><div style="position: relative">${PANEL}</div></div>`,
    ],
    [
      "after its shade",
      `<div style="${SHADE}"></div><div style="position: fixed; top: 0; right: 0; width: 300px; height: 100%">${PANEL}</div>`,
    ],
  ])("a panel %s is a dialog", async (_, html) => {
    const { answer, call } = await visit(`<h1>Files</h1><button>Share</button>${html}`);
    expect([answer.markdown.slice(0, 10), answer.notes]).toEqual(["Rename it?", ["A dialog is open, and comes first."]]);
    expect((await call("web.act", { action: "click", target: "Share" })).error.message).toContain("A dialog is in front");
  });

  test.each([
    ["a header behind a shade", `<div style="position: fixed; top: 0">${PANEL}</div><div style="${SHADE}"></div>`],
    ["a slide that is tinted", `<div style="${SHADE}"><p>Our year</p><button>Next</button></div>`],
    ["a tint that lets the pointer through", `<div style="${SHADE}; pointer-events: none">${PANEL}</div>`],
    [
      "a cookie wall, which is left out,",
      `<div style="${SHADE}"><div class="cookie-banner">We use cookies. <button>Accept</button></div></div>`,
    ],
  ])("%s is no dialog", async (_, html) => {
    const { notes } = await answerTo(`<h1>Files</h1><p>${"These are the files of the whole team. ".repeat(9)}</p>${html}`);
    expect(notes.join()).not.toContain("dialog");
  });

  test("a page that has lost only its fonts is drawn as it is meant", async () => {
    const fonts = ["css2?family=Inter", "font-awesome.css"].map((name) => `<link rel="stylesheet" href="https://cdn.example/${name}">`);
    const { notes } = await answerTo(`${fonts.join("")}<h1>Files</h1><div style="${SHADE}">${PANEL}</div>`);
    expect(notes).toContain("A dialog is open, and comes first.");
  });

  test("a press on a row goes to its first words, and not to what lies in its middle", async () => {
    const { call } =
      await visit(`<p id="out"></p><div style="cursor: pointer; display: flex; width: 300px"><b style="width: 60px">Issue 7</b><span style="flex: 1">Epic 2</span></div>
      <script>onclick = ({ target }) => (out.textContent = "Opened " + target.textContent)</script>`);
    expect((await call("web.act", { action: "click", target: "f1" })).markdown).toContain("Opened Issue 7\n");
  });

  test("a chart's many marks are no buttons", async () => expect((await answerTo(chart(40))).markdown).toBe("Jan"));

  test.each([
    ["a sheet's knob that is moved", `.s::after { content: ""; ${KNOB}; left: 2px } .on::after { transform: translateX(20px) }`, ""],
    ["one that is placed", `.s::before { content: ""; ${KNOB}; left: 2px } .on::before { left: calc(100% - 18px) }`, ""],
    ["a box for a knob", `b { ${KNOB}; left: 2px } .on b { translate: 120% }`, "<b></b>"],
  ])("a switch with %s is a checkbox", async (_, rules, knob) => {
    const { answer, call } = await visit(`<style>.s { ${TRACK} } ${rules}</style>
      ${setting("Mail", `<div class="s on">${knob}</div>`)}${setting("Post", `<div class="s">${knob}</div>`)}
      <script>onclick = ({ target }) => target.closest(".s").classList.toggle("on")</script>`);
    const switches = ({ markdown }) => markdown.match(/\[checkbox.*/g);
    expect(switches(answer)).toEqual(["[checkbox: Mail = on][f1]", "[checkbox: Post][f2]"]);
    await call("web.fill", { values: { Mail: false, Post: true } });
    expect(switches(await call("web.read"))).toEqual(["[checkbox: Mail][f1]", "[checkbox: Post = on][f2]"]);
  });

  test("a knob in the middle is no switch's", async () => {
    const { markdown } = await answerTo(`<p>Sound</p><button style="${TRACK}"><b style="${KNOB}; left: 12px"></b></button>`);
    expect(markdown).not.toContain("checkbox");
  });

  test("a dashboard's cards are no table", async () => {
    const cards = ["Visits", "Sales", "Stock"].map((name) => `<div style="background: #eef; font-size: 20px">${name}</div>`);
    const more = Array.from({ length: 6 }, (_, at) => card(`Card ${at}`, "Its words"));
    const grid = `<div style="display: grid; grid-template-columns: 1fr 1fr 1fr; gap: 16px">${[...cards, ...more].join("")}</div>`;
    expect((await answerTo(grid)).markdown).not.toContain("|");
  });

  test("a card's button is told by that card, and not by its neighbour", async () => {
    const row = (...cards) => `<div>${cards.join("")}</div>`;
    const open = "<button>Open</button>";
    const { markdown } = await answerTo(row(card("Visits", "90"), card("Sales", open)) + row(card("Stock", open)));
    expect(markdown.match(/\[button.*/g)).toEqual(["[button: Open (Sales)][f1]", "[button: Open (Stock)][f2]"]);
  });

  test("a row of fields keeps its numbers as its sum changes", async () => {
    const row = (name) => `<tr><td><input aria-label="Item" value="${name}"><td><input aria-label="Qty" value="1"><td>$5`;
    const { call } = await visit(`<table>${row("Tea")}${row("Jam")}</table>
      <script>oninput = ({ target }) => (target.closest("tr").cells[2].textContent = "$" + target.value * 5)</script>`);
    await call("web.fill", { values: { f2: "3" } });
    expect((await call("web.fill", { values: { f2: "4" } })).markdown).toContain("[input: Qty = 4 (Tea)][f2] | $20");
  });

  test.each([
    [
      "a heat map of one hue",
      Array.from(
        { length: 35 },
        (_, at) => `<i style="width: 10px; height: 10px; background: rgba(0, 150, 0, 0.${(at % 4) + 5})"></i>`,
      ).join(""),
    ],
    ["a ring with no figure", `<div style="width: 80px; height: 80px; background: conic-gradient(#27c 72%, #eee 0)"></div>`],
  ])("%s is noted", async (_, html) => {
    const { notes } = await answerTo(`<h2>Activity</h2><div style="display: flex">${html}</div>`);
    expect(notes).toEqual([expect.stringContaining("chart")]);
  });

  test("a spinner that SVG itself turns is waited out", async () => {
    const turn = `<animateTransform attributeName="transform" type="rotate" to="360 9 9" dur="1s" repeatCount="indefinite"/>`;
    const late = `<script>setTimeout(() => (out.textContent = "Balance 44"), 1500)</script>`;
    expect(
      (await answerTo(`<h1>Account</h1><div id="out"><svg width="20" height="20"><circle r="9">${turn}</circle></svg></div>${late}`))
        .markdown,
    ).toContain("Balance 44");
  });
});
