// Controls that have no words: seats, swatches, the squares of a board and the handles of a slider. In both engines.
import { expect, test } from "vitest";
import { inBothEngines } from "../chromium/support.mjs";

const times = (count, make) => Array.from({ length: count }, (_, at) => make(at)).join("");
const HEARD = `<p id="out"></p><script>document.addEventListener("click", ({ target }) => out.append(target.dataset.code ?? ""))</script>`;

const SEAT_STYLE = `<style>.row { display: flex } .seat { width: 20px; height: 16px; margin: 3px; background: navy } .plus { background: gold }
  .sold { background: #eee }</style>`;
const seat = (row, at) => `<div class="seat ${row === 0 && at === 2 ? "sold" : row === 1 ? "plus" : ""}"></div>`;
const SEATS = `${SEAT_STYLE}<ul><li><div class="seat"></div>Standard<li><div class="seat plus"></div>Plus</ul>
  <div onclick="event.target.classList.toggle('selected')">${times(2, (row) => `<div class="row">${"AB"[row]}${times(4, (at) => seat(row, at))}</div>`)}</div>`;

const swatch = (color, tag = "span", more = "") =>
  `<${tag} ${more} style="display: inline-block; width: 24px; height: 24px; cursor: pointer; background: ${color}"></${tag}>`;

inBothEngines((open) => {
  const read = async (html) => (await open(`<!doctype html>${html}<script>1</script>`)).answer.markdown;

  test("seats that one box listens for have their places, their colours and a legend", async () => {
    const page = await open(`<!doctype html>${SEATS}`);
    expect(page.answer).toShow("- (dark blue) Standard\n- (yellow) Plus");
    expect(page.answer).toShow("A [button: seat (row 1, no. 1)][f1] (dark blue) ");
    expect(page.answer).toShow("[button: seat (row 1, no. 3, sold)][f3] [button: seat (row 1, no. 4)][f4]");
    expect(await page.press(6)).toShow("[button: seat (row 2, no. 2, selected)][f6] [button: seat (row 2, no. 3)][f7] (yellow)");
  });

  test("seats in pairs are counted along their row", async () => {
    const pair = `<div class="row">${times(2, () => `<div class="seat"></div>`)}</div>`;
    const markdown = await read(`${SEAT_STYLE}<div onclick="">${times(2, () => `<div class="row">${pair}${pair}</div>`)}</div>`);
    expect(markdown).toContain("[button: seat (row 2, no. 3)][f7]");
  });

  test("the squares of a board keep their places as they get marks", async () => {
    const squares = times(9, () => `<div class="square" style="height: 60px; border: 1px solid"></div>`);
    const page = await open(
      `<!doctype html><div style="display: grid; grid-template-columns: repeat(3, 60px)" onclick="event.target.append('X')">${squares}</div>`,
    );
    expect(await page.press(4)).toShow("[button: X (row 2, no. 1)][f10] [button: square (row 2, no. 2)][f5]");
  });

  test("a square that no longer listens keeps its place", async () => {
    const square = (at) =>
      `<div class="square" style="height: 60px; border: 1px solid" ${at === 3 ? "" : `onclick=""`}>${at === 3 ? "X" : ""}</div>`;
    const markdown = await read(`<div style="display: grid; grid-template-columns: repeat(3, 60px)">${times(9, square)}</div>`);
    expect(markdown).toContain("[button: X (row 2, no. 1)][f4] [button: square (row 2, no. 2)][f5]");
  });

  test("a timetable's empty cells can be pressed, and show their colour", async () => {
    const rows = times(3, (at) => `<tr><th>${9 + at}<td><td><td>`);
    const page = await open(`<!doctype html><style>td { width: 90px; height: 20px; border: 1px solid }</style>
      <table onclick="event.target.style.background = 'green'"><tr><th><th>Mon<th>Tue<th>Wed${rows}</table>`);
    expect(await page.press(3)).toShow("| 9 | [button: box][f1] | [button: box][f2] | [button: box][f3] (green) |");
  });

  test.each([
    [
      "boxes",
      ["navy", "black", "white", "saddlebrown", "pink"].map((color) => swatch(color)).join(""),
      "[button: dark blue][f1] [button: black][f2] [button: white][f3] [button: brown][f4] [button: pink][f5]",
    ],
    ["links", ["red", "tan"].map((color, at) => swatch(color, "a", `href="/shirt?v=${at}"`)).join(""), "[red][1] [beige][2]"],
    [
      "radios",
      ["red", "tan"]
        .map((color, at) => `<label><input hidden type="radio" name="variant" value="${17 + at}">${swatch(color)}</label>`)
        .join(""),
      "[radio: variant 17][f1] (red) [radio: variant 18][f2] (beige)",
    ],
    [
      "pictures",
      ["linen", "tweed"].map((name) => swatch(`url(/${name}.png)`, "button")).join(""),
      "[button: linen][f1] [button: tweed][f2]",
    ],
    [
      "named boxes",
      ["Navy", "Coral"].map((name) => swatch(name, "button", `title="${name}"`)).join(""),
      "[button: Navy][f1] [button: Coral][f2]",
    ],
  ])("swatches that are %s are told apart", async (_, html, markdown) => expect(await read(`<div>${html}</div>`)).toBe(markdown));

  test("nameless shapes that listen are buttons", async () => {
    const circle = (at) =>
      `<circle cx="${20 + (at % 3) * 30}" cy="${at < 3 ? 20 : 50}" r="9" fill="${at === 4 ? "red" : "green"}" class="c${at}" onclick=""/>`;
    expect(await read(`<svg width="300" height="99">${times(6, circle)}</svg>`)).toContain("[button: circle (row 2, no. 2)][f5] (red)");
  });

  test("the countries of a map that show a hand are buttons, by their codes", async () => {
    const paths = ["FR", "DE", "IT"]
      .map((code, at) => `<path cursor="pointer" data-code="${code}" d="M${at * 50} 0h40v40h-40z"/>`)
      .join("");
    const page = await open(`<!doctype html><svg viewBox="0 0 300 200">${paths}</svg>${HEARD}`);
    expect((await page.press("DE")).markdown).toBe("[button: FR][f1] [button: DE][f2] [button: IT][f3]\n\nDE");
  });

  test.each([
    [
      "the bars of an icon",
      `<div class="burger" onclick="">${times(4, () => `<div style="width: 24px; height: 3px; background: red"></div>`)}</div>`,
      "[button: burger][f1]",
    ],
    [
      "the dots on a card",
      `<div onclick=""><h3>Shirt</h3>${times(4, () => `<b style="display: inline-block; padding: 7px; background: red"></b>`)}</div>`,
      "### [button: Shirt][f1]",
    ],
    [
      "two arrows that a sheet draws",
      `<div>${swatch("red", "span", `class="prev" onclick=""`)}${swatch("blue", "span", `class="next" onclick=""`)}</div>`,
      "[button: prev][f1] [button: next][f2]",
    ],
  ])("%s are no tiles", async (_, html, markdown) => expect(await read(html)).toBe(markdown));

  test("the blank cells that draw a month's lines are no tiles", async () => {
    const week = (cell) => `<table><tr>${times(7, cell)}</table>`;
    const markdown = await read(
      `<style>td { padding: 20px; border: 1px solid }</style><div onclick="">${week(() => "<td>")}${week((at) => `<td>${at + 1}`)}</div>`,
    );
    expect(markdown).not.toContain("box");
  });

  test("a pin on a map is no handle", async () => {
    const pin = `<span tabindex="0" onclick="" title="Oslo" style="position: absolute; padding: 8px; left: 15%; top: 20%"></span>`;
    expect(await read(`<div onclick="" style="position: relative; height: 99px">${pin}</div>`)).toBe("[button: Oslo][f1]");
  });

  test.each(["role=button", "role=link", "role=checkbox", "contenteditable", ""])(
    "a root with %s that fades is read",
    async (attribute) => {
      const html = `<!doctype html><html ${attribute} style="position: absolute; transition: 1s"><p style="visibility: hidden">Gone</p>`;
      expect((await open(html)).answer.ok).toBe(true);
    },
  );

  test("each handle of a slider with no role takes the keys", async () => {
    const handle = (share) => `<span tabindex="0" style="position: absolute; padding: 8px; background: grey; left: ${share}%"
      onkeydown="this.style.left = parseFloat(this.style.left) + 5 + '%'"></span>`;
    const page = await open(`<!doctype html><div style="position: relative; height: 9px" onmousedown="">${handle(15)}${handle(60)}</div>`);
    expect(await page.call("web.act", { action: "press", target: "f2", value: "ArrowRight" })).toShow(
      "[button: slider (at 15%)][f1]\n\n[button: slider (at 65%)][f2]",
    );
  });

  test.each([
    [`<button class="slot slot--booked">10:00</button>`, "[button: 10:00 (booked)][f1]"],
    [`<ul><li class="outOfStock"><a href="?s">S</a></ul>`, "[S][1] (out of stock)"],
    [`<label class="soldout"><input type="radio">XL</label>`, "[radio: XL (sold out)][f1]"],
    [`<button class="sold-out">Sold out</button>`, "[button: Sold out][f1]"],
    [`<button class="not-booked">10:00</button>`, "[button: 10:00][f1]"],
  ])("a class tells whether %s is taken", async (html, markdown) => expect(await read(html)).toBe(markdown));
});
