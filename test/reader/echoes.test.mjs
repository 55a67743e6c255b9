// Words that are drawn twice for an effect, in both engines.
import { expect, test } from "vitest";
import { inBothEngines } from "../chromium/support.mjs";

const RULES = `<!doctype html><style>.spot { position: relative } .over { position: absolute; left: 0; top: 0 }
  .roll { display: inline-block; overflow: hidden; height: 20px; padding: 0; line-height: 20px } .roll span { display: block }</style>`;
const ROLLING = "<span>Buy 2</span><span>Buy 2</span>";

inBothEngines((open) => {
  test.each([
    ["an outline", `<p>Price <span class="spot"><span class="over">25</span>25</span> euros`, "Price 25 euros"],
    ["a glow in a grid's cell", `<div style="display: grid">${`<span style="grid-area: 1 / 1">14</span>`.repeat(2)}</div>`, "14"],
    ["the leaves of a flip clock", `<div class="spot">${`<div class="over">7</div>`.repeat(3)}</div>`, "7"],
    [
      "copies that a sheet lays over a heading",
      `<style>h1::before, h1::after { content: attr(data-text); position: absolute; left: 1px }</style><h1 class="spot" data-text="Sale">Sale</h1>`,
      "# Sale",
    ],
    [
      "a ticker",
      `<style>@keyframes on { to { transform: translateX(-50%) } }</style>
        <div style="display: flex; animation: on 9s linear infinite">${"<div>Free shipping today</div>".repeat(3)}</div>`,
      "Free shipping today",
    ],
    ["a link whose copy rolls in", `<a class="roll" href="/buy">${ROLLING}</a>`, "[Buy 2][1]"],
    ["a button whose copy rolls in", `<button class="roll">${ROLLING}</button>`, "[button: Buy 2][f1]"],
  ])("%s is read once", async (_, html, markdown) => expect((await open(RULES + html)).answer.markdown).toBe(markdown));

  test.each([
    ["placed side by side", `<div class="spot"><div class="over">7</div><div class="over" style="left: 50px">7</div></div>`, "7\n\n7"],
    ["on two lines of a link", `<a class="roll" style="height: 40px" href="/buy">${ROLLING}</a>`, "[Buy 2 Buy 2][1]"],
    ["in one row of a grid", `<div style="display: grid">${`<div style="grid-row: 1">14</div>`.repeat(2)}</div>`, "14\n\n14"],
  ])("the same words %s are both read", async (_, html, markdown) => expect((await open(RULES + html)).answer.markdown).toBe(markdown));

  test("choices with the same labels are told apart by the names of their groups", async () => {
    const choices = (name) => ["1", "2"].map((value) => `<label><input type="radio" name="${name}">${value}</label>`).join("");
    const question = (name) =>
      `<div><button id="${name}">${name}</button><div role="radiogroup" aria-labelledby="${name}">${choices(name)}</div></div>`;
    const { markdown } = (await open(question("Food") + question("Room"))).answer;
    expect(markdown.match(/radio: [^\]]*/g)).toEqual(["radio: 1 (Food)", "radio: 2 (Food)", "radio: 1 (Room)", "radio: 2 (Room)"]);
  });
});
