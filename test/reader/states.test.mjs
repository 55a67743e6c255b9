// States that a page only draws, in both engines.
import { expect, test } from "vitest";
import { inBothEngines } from "../chromium/support.mjs";

const icon = (d) => `<svg width="12" height="12" viewBox="0 0 40 40" fill="none" stroke="#33f"><path d="${d}"/></svg>`;
const [TICK, UP, DOWN] = ["M3 21l11 11L37 8", "M20 37V3M6 17 20 3l14 14", "M20 3v34M6 23l14 14 14-14"].map(icon);
const BOX = "width: 18px; height: 18px; border: 2px solid #888; padding: 0";
/** The second of three is the one. */
const three = (write) => `<div>${["Tea", "Jam", "Oil"].map((name, at) => write(name, at === 1)).join("")}</div>`;
const board = (squares) => `<div style="display: grid; grid: auto-flow 40px / repeat(3, 40px)">${squares.join("")}</div>`;
const square = (text, style = "") => `<div style="${style}">${text.trim()}</div>`;
const tab = (name, color) => `<button style="border: 0; border-bottom: 2px solid ${color}">${name}</button>`;
const day = (number) =>
  `<td><button style="background: ${number === 3 ? "#25e" : "none"}; color: ${number === 1 ? "#ccc" : "black"}">${number}</button>`;
const star = (fill) => `<svg width="14" height="14" fill="${fill}"><path d="M20 0l6 13 14 2-10 10 2 14-12-7-12 7 2-14L0 15l14-2z"/></svg>`;

inBothEngines((open) => {
  const visit = (html) => open(`<!doctype html>${html}<script>1</script>`);
  const markdownOf = async (html) => (await visit(html)).answer.markdown;

  test.each([
    [
      "a box with a tick",
      three((name, is) => `<p><button style="${BOX}; background: white">${is ? TICK : ""}</button> ${name}</p>`),
      "[checkbox: Tea][f1]\n\n[checkbox: Jam = on][f2]",
    ],
    [
      "a row with a dot in its ring",
      three(
        (name, is) =>
          `<div style="cursor: pointer"><div style="${BOX}">${is ? `<div style="height: 9px; background: blue"></div>` : ""}</div>${name}</div>`,
      ),
      "[button: Tea][f1]\n\n[button: Jam (selected)][f2]",
    ],
    [
      "a card with a coloured border",
      three(
        (name, is) =>
          `<div class="plan ${is}" style="cursor: pointer; border: 2px solid ${is ? "#27c" : "#ddd"}"><p>${name}</p><p>$9</p></div>`,
      ),
      "[button: Tea $9][f1]\n\n[button: Jam $9][f2] (highlighted)",
    ],
    [
      "several chips that are chosen",
      `<p>${[1, 0, 1, 0].map((is, at) => `<button style="background: ${is ? "#25e" : "#eee"}">Size ${at}</button>`).join("")}</p>`,
      "[f1] (highlighted) [button: Size 1][f2] [button: Size 2][f3] (highlighted) [button: Size 3][f4]",
    ],
    [
      "a marker that slides under tabs",
      `<div style="position: relative; display: grid; grid-template-columns: 90px 90px 90px"><button>Day</button><button>Week</button><button>Year</button>
      <div style="position: absolute; left: 90px; width: 90px; bottom: 0; height: 2px; background: blue"></div></div>`,
      "[button: Week][f2] (highlighted)",
    ],
    ["a tick in a list of choices", three((name, is) => `<button>${name}${is ? TICK : ""}</button>`), "[button: Jam][f2] (check icon)"],
    ["an arrow in one header", `<table><tr><th>Name ${DOWN}<th>Age<tr><td>Bo<td>3</table>`, "| Name (↓) | Age |"],
    [
      "an icon that names the order",
      `<table><tr><th>Name <i class="fa fa-sort-asc"></i><th>Age <i class="fa fa-sort"></i><tr><td>Bo<td>3</table>`,
      "| Name (sorted ascending) | Age |",
    ],
    ["a red border", `<input aria-label="Mail" style="border: 1px solid red">`, "[input: Mail (red border)][f1]"],
    [
      "steps whose dots have a colour",
      `<div style="display: flex">${["Paid", "Sent", "Here"].map((name, at) => `<div><div style="${BOX}; background: ${at < 2 ? "#27c" : "#ddd"}"></div>${name}</div>`).join("")}</div>`,
      "Paid (highlighted)\n\nSent (highlighted)\n\nHere",
    ],
    [
      "a dot on a picture",
      three(
        (name, is) =>
          `<div><div><img alt=""><i style="position: absolute; width: 8px; height: 8px; background: ${is ? "#2b2" : "#aaa"}"></i></div><p>${name}</p></div>`,
      ),
      "(green dot) Jam",
    ],
    ["initials with a tooltip", `<p>With <span title="Ann Lee">AL</span></p>`, "With Ann Lee"],
    ["an arrow on each card", three((name, is) => `<div><p>${name}</p><div>${is ? DOWN : UP}<b>Due</b></div></div>`), "Jam\n\n(↓) **Due**"],
    [
      "a coloured edge",
      three((name, is) => `<div style="border-left: 4px solid ${is ? "red" : "grey"}"><p>${name}</p><p>Due</p></div>`),
      "Jam (red edge)",
    ],
    [
      "a piece to drag",
      `<h1>Sort</h1><img draggable="true" alt="Cat" style="display: block; width: 60px; height: 60px">`,
      "[button: Cat][f1]",
    ],
    ["a board of figures", board([..."2 4   2  "].map((text) => square(text))), "| 2 | · | 4 |\n| · | · | · |\n| 2 | · | · |"],
    [
      "a board of fields",
      board([..."1 3   2  "].map((text) => square(text.trim() || `<input size="1">`))),
      "| 1 | [input: square][f1] | 3 |",
    ],
    [
      "a board of letters",
      board([..."CATCOT   "].map((text, at) => square(text, `background: ${at % 3 ? "grey" : "green"}`))),
      "| C (green) | A | T |",
    ],
    [
      "a line under one of two tabs",
      `<p>${tab("Sign in", "transparent")}${tab("Join", "black")}</p>`,
      "[button: Sign in][f1] [button: Join][f2] (highlighted)",
    ],
    [
      "a ring round a swatch",
      `<p>${["red", "blue", "green"].map((color, at) => `<button style="${BOX}; background: ${color}; box-shadow: ${at === 1 ? "0 0 0 2px black" : "none"}"></button>`).join("")}</p>`,
      "[button: blue][f2] (highlighted)",
    ],
    [
      "a tool that is on",
      three((name, is) => `<button title="${name}" style="background: ${is ? "#ddd" : "none"}">${UP}</button>`),
      "[button: Tea][f1] [button: Jam][f2] (highlighted)",
    ],
    [
      "the days of a month",
      `<table>${[0, 7, 14, 21].map((start) => `<tr>${Array.from({ length: 7 }, (_, at) => day(start + at + 1)).join("")}`).join("")}</table>`,
      "| [button: 1][f1] (greyed) | [button: 2][f2] | [button: 3][f3] (highlighted) |",
    ],
    ["nameless stars", `<p>Good</p><div>${["gold", "gold", "gold", "#ddd", "#ddd"].map(star).join("")}</div>`, "★ 3/5"],
    [
      "a star that is filled",
      `<p>Tea <button>${star("gold").replace("<svg", `<svg stroke="black"`)}</button></p>`,
      "[button: star][f1] (filled)",
    ],
    ["a class that tells of a deed", `<button class="like liked">Like</button>`, "[button: Like (selected)][f1]"],
    [
      "a blue dot on some rows",
      three((name, is) => `<div><span>${name}</span>${is ? `<div style="${BOX}; background: blue"></div>` : ""}</div>`),
      "(blue dot) Jam",
    ],
    [
      "a red dot on a bell",
      `<button>Alerts<b style="position: absolute; ${BOX}; background: red"></b></button>`,
      "[button: Alerts][f1] (red dot)",
    ],
    [
      "a level in boxes",
      `<p>French</p><div style="display: flex">${[1, 1, 1, 0, 0].map((is) => square("", `${BOX}; background: ${is ? "#27c" : "#ddd"}`)).join("")}</div>`,
      "(3 of 5)",
    ],
    ["a ring", `<div>Used <svg><circle r="10"/><circle r="10" stroke-dasharray="62.8" stroke-dashoffset="15.7"/></svg></div>`, "Used 75%"],
    [
      "a part that is greyed out as a whole",
      `<div style="opacity: 0.5; pointer-events: none"><button>Pay</button></div>`,
      "[button: Pay (disabled)][f1]",
    ],
    [
      "answers in plain cells",
      `<table><tr><td><td>Good<td>Bad${["Food", "Staff"].map((name) => `<tr><td>${name}${`<td><input type="radio" name="${name}">`.repeat(2)}`).join("")}</table>`,
      "[radio: Bad (Staff)][f4]",
    ],
  ])("%s", async (_, html, expected) => expect(await markdownOf(html)).toContain(expected));

  test.each([
    ["the dots under a carousel", `<p>Slide</p><div>${`<button style="${BOX}; background: white"></button>`.repeat(3)}</div>`, "checkbox"],
    ["a small button with a cross", `<p>Tag <button style="${BOX}">${icon("M5 5l30 30M35 5 5 35")}</button></p>`, "checkbox"],
    ["an empty one that closes", `<p>Tag <button aria-label="Close" style="${BOX}; background: none"></button></p>`, "checkbox"],
    [
      "striped rows",
      `<table>${[0, 1, 0, 1].map((is, at) => `<tr onclick="" style="background: ${is ? "#def" : "white"}"><td>Row ${at}<td>Open`).join("")}</table>`,
      "highlighted",
    ],
    ["the keys of a pad", board([..."123456789"].map((text) => square(text))), "|"],
    [
      "a main button beside a lesser one",
      `<p><button style="background: #25e">Save</button><button style="background: #eee">Back</button></p>`,
      "highlighted",
    ],
    [
      "a red button that deletes",
      three((name, is) => `<button style="background: ${is ? "red" : "#eee"}">${is ? "Delete" : name}</button>`),
      "highlighted",
    ],
    ["an arrow in each header", `<table><tr><th>Name ${DOWN}<th>Age ${DOWN}<tr><td>Bo<td>3</table>`, "↓"],
  ])("%s: nothing to tell", async (_, html, mark) => expect(await markdownOf(html)).not.toContain(mark));

  test("a box that only a class ticks is filled as a checkbox is", async () => {
    const { call } = await visit(`<style>.checkbox { ${BOX}; cursor: pointer }</style>
      ${three((name) => `<div style="display: flex"><div class="checkbox"></div>${name}</div>`)}
      <script>onclick = ({ target }) => target.classList.toggle("checked")</script>`);
    expect((await call("web.fill", { values: { Jam: true } })).markdown).toContain("[checkbox: Jam = on][f2]");
  });
});
