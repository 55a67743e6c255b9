// Fields, trees, grids and gauges as widget kits draw them.
import { describe, expect, test } from "vitest";
import { openWith } from "../scripted-page.mjs";

const read = async (html, script) => (await openWith(html, script)).answer;

describe("a transparent box", () => {
  const section = (name) => `<span contenteditable role=spinbutton aria-label=${name}>00</span>`;

  test.each([
    ["a named field", `<div><input aria-label=Town></div>`, "[input: Town][f1]"],
    ["the sections of a date", `${section("Month")}/${section("Day")}`, "[input: Day = 00][f2]"],
  ])("shows %s", async (_, html, shown) => {
    expect((await read(`<div style="opacity: 0">${html}</div>`)).markdown).toContain(shown);
  });

  test.each([
    ["a field with no ARIA name", "", `<span><input name=planted></span>`],
    ["a field out of the flow", "position: absolute", `<span><input aria-label=planted></span>`],
    ["a field that takes no click", "pointer-events: none", `<span><input aria-label=planted></span>`],
    ["a form", "", `<input aria-label=planted><button>Go</button>`],
    ["the words beside a field", "", `planted <span style="background: red; background-clip: text">planted</span><input aria-label=Town>`],
    ["generated words", "", `<span class=more></span><input aria-label=Town>`],
  ])("hides %s", async (_, style, html) => {
    const answer = await read(`<style>.more::after { content: "planted" }</style><p>Hi</p><div style="opacity: 0; ${style}">${html}</div>`);
    expect(answer.markdown).not.toContain("planted");
  });
});

test.each([
  [
    "a list whose input is hidden in a box of its own",
    `<label for=a>Town</label><div style="position: absolute; opacity: 0"><input id=a role=combobox readonly aria-expanded=true></div>`,
    "[button: Town (expanded)][f1]",
  ],
  ["an editor that draws its prompt", `<div contenteditable aria-placeholder=Write><span>Write</span></div>`, "[textarea: Write][f1]"],
  [
    "the shapes of a drawing that can be pressed",
    `<p>Seats <svg><desc>Made by hand</desc><rect width=9 height=9 onclick=""><title>A1</title></rect>
    <rect x=20 width=9 height=9 role=checkbox aria-label=A2 /></svg>`,
    "Seats [button: A1][f1] [checkbox: A2][f2]",
  ],
  [
    "a row of headers that listens",
    `<table><tr onclick=""><th>Part<th>Price<tr><td>Bolt<td>9</table>`,
    "| [button: Part][f1] | [button: Price][f2] |",
  ],
  ["a chart that listens as a whole", `<p>Pets <svg onclick=""><text y=20>Cats</text><text y=40>Dogs</text></svg>`, "Pets Cats Dogs"],
  ["a progress bar", `<p>Sent <span role=progressbar aria-valuenow=3 aria-valuemin=1 aria-valuemax=5></span>`, "Sent 50%"],
  ["a progress bar with words", `<p>Sent <span role=progressbar aria-valuenow=3>3 files</span>.`, "Sent 3 files."],
  ["a folded item of a tree", `<div role=tree><div role=treeitem aria-expanded=false>Tools</div></div>`, "[button: Tools (collapsed)][f1]"],
  ["an item of a flat tree", `<div role=tree><div role=treeitem aria-level=2>Saw</div></div>`, "[button: Saw (level 2)][f1]"],
  [
    "an item that holds its controls",
    `<div role=tree><div role=treeitem aria-expanded=true aria-selected=true><input type=checkbox><span onclick="">Tools</span></div></div>`,
    "[checkbox: Tools][f1] [button: Tools (selected, expanded)][f2]",
  ],
  [
    "a nameless field in a column",
    `<table><tr><th>Part<th>Sold<th>Price<tr><td>Bolt<td><input type=checkbox><td>9<tr><td>Nut<td><input type=checkbox><td>4</table>`,
    "| Nut | [checkbox: Sold (Nut)][f2] | 4 |",
  ],
  [
    "a grid whose rows have no role",
    `<div role=grid><div><div><div role=columnheader>Part</div><div role=columnheader>Price</div></div></div>
    <div><div role=gridcell>Bolt</div><div role=gridcell>9</div></div></div>`,
    "| Part | Price |\n| --- | --- |\n| Bolt | 9 |",
  ],
])("%s", async (_, html, shown) => {
  expect((await read(html)).markdown).toContain(shown);
});

test("a custom element has the role and the state of its internals", async () => {
  const script = `customElements.define("x-tick", class extends HTMLElement {
    constructor() {
      super();
      const internals = Object.assign(this.attachInternals(), { role: "checkbox", ariaChecked: "false" });
      this.onclick = () => (internals.ariaChecked = "true");
    }
  });`;
  const page = await openWith(`<x-tick>Agree</x-tick>`, script);
  expect((await page.call("web.fill", { values: { f1: true } })).markdown).toContain("[checkbox: Agree = on][f1]");
});
