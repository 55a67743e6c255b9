// Hovering, other clicks, dragging and scrolling.
import { describe, expect, test } from "vitest";
import { openWith } from "../scripted-page.mjs";

async function opened(html, script) {
  const page = await openWith(html, script);
  return { ...page, act: (action, target, value) => page.call("web.act", { action, target, value }) };
}

test("hovering opens a sheet's menu, and waits for a script's tooltip", async () => {
  const { act } = await opened(`<style>li ul { display: none } li:hover ul { display: block }</style>
    <ul><li>Products<ul><li>Kettles</ul></ul><p onmouseenter="setTimeout(() => this.append(' are 2%'), 1200)">Fees</p>`);
  expect(await act("hover", "Products")).toShow("Kettles");
  const answer = await act("hover", "Fees");
  expect(answer).toShow("Fees are 2%");
  expect(answer).not.toShow("Kettles");
});

test.each([
  ["double_click", undefined, "mousedown 0 1, click 0 1, mousedown 0 2, click 0 2, dblclick 0 2"],
  ["right_click", undefined, "mousedown 2 1, contextmenu 2 0, auxclick 2 1"],
  ["click", "Shift", "mousedown 0 1 shift, click 0 1 shift"],
])("the events of %s %s", async (action, held, events) => {
  const hear = `(e) => log(e.type + " " + e.button + " " + e.detail + (e.shiftKey ? " shift" : ""))`;
  const { act, logged } = await opened(`<p>Oban</p>`, `listen(window, "mousedown click dblclick contextmenu auxclick", ${hear})`);
  await act(action, "Oban", held);
  expect(logged().join(", ")).toBe(events);
});

test("a double click reaches a cell that its first click drew anew", async () => {
  const script = `onclick = ({ detail }) => detail === 1 && ($("div").innerHTML = "<p id=again>140</p>"); ondblclick = ({ target }) => log(target.id)`;
  const { act, logged } = await opened(`<div><p>140</p></div>`, script);
  await act("double_click", "140");
  expect(logged()).toEqual(["again"]);
});

test("a click on words in an editor leaves the caret after them", async () => {
  const { act } = await opened(`<div contenteditable aria-label=Post>High water at six</div>`);
  await act("click", "water");
  expect(await act("press", undefined, "!")).toShow("High water! at six");
});

test("a page finds the caret under a click on words", async () => {
  const script = `onclick = ({ x, y }) => log([document.caretRangeFromPoint(x, y).startOffset, document.caretPositionFromPoint(x, y).offsetNode.data])`;
  const { act, logged } = await opened(`<pre>one\ntwo four</pre>`, script);
  await act("click", "four");
  expect(logged()).toEqual([[10, "one\ntwo four"]]);
});

test("a selection that stays as it is fires no event", async () => {
  const script = `const select = () => getSelection().collapse($("p")); document.onselectionchange = () => { log("changed"); select(); }; select()`;
  expect((await opened(`<p>Words</p>`, script)).logged()).toEqual(["changed"]);
});

describe("dragging", () => {
  const BOARD = (attributes) => `<p id=card ${attributes}>Roof</p><p>Between</p><div id=done style="margin-top: 2000px">Done</div>`;

  test("a draggable element carries its data to a place that accepts it, however far", async () => {
    const script = `card.ondragstart = ({ dataTransfer }) => dataTransfer.setData("text", "roof");
      done.ondragover = () => false; done.ondrop = ({ dataTransfer }) => log(dataTransfer.getData("text"));
      card.ondragend = ({ dataTransfer }) => log(dataTransfer.dropEffect); listen(window, "mouseup click")`;
    const { act, logged } = await opened(BOARD("draggable=true"), script);
    await act("drag", "Roof", "Between");
    await act("drag", "Roof", "Done");
    expect(logged()).toEqual(["none", "roof", "copy"]);
  });

  test("a move may be given in pixels", async () => {
    const { act, logged } = await opened(
      BOARD(""),
      `let from; onmousedown = (event) => (from = event); onmouseup = ({ x, y }) => log([x - from.x, y - from.y])`,
    );
    await act("drag", "Roof", "-200,+40");
    expect(logged()).toEqual([[-200, 40]]);
  });

  test.each([
    ["up", "block", "Milk", "Tea", "Milk Tea Rum"],
    ["down", "block", "Milk", "Rum", "Tea Rum Milk"],
    ["left", "flex", "Rum", "Tea", "Rum Tea Milk"],
    ["right", "flex", "Tea", "Milk", "Milk Tea Rum"],
  ])("an item that is dragged %s crosses the middle of its place", async (_, display, item, place, order) => {
    const items = ["Tea", "Milk", "Rum"].map((name) => `<p style="margin: 0; width: 80px; line-height: 40px; text-align: center">${name}`);
    const script = `let held; onmousedown = ({ target }) => (held = target);
      onmouseup = ({ target, x, y }) => {
        const box = target.getBoundingClientRect();
        const beyond = list.style.display === "flex" ? x - box.x - box.width / 2 : y - box.y - box.height / 2;
        if (beyond) target[beyond > 0 ? "after" : "before"](held);
        log([...list.children].map((each) => each.textContent).join(" "));
      }`;
    const { act, logged } = await opened(`<div id=list style="display: ${display}">${items.join("")}</div>`, script);
    await act("drag", item, place);
    expect(logged()).toEqual([order]);
  });

  test("any other gets the pointer's moves, which it may capture", async () => {
    const script = `let moves = 0; card.onpointerdown = () => card.setPointerCapture(1); card.onpointermove = ({ buttons }) => (moves += buttons);
      card.onpointerup = ({ x, y }) => log([moves > 5, document.elementFromPoint(x, y).id])`;
    const { act, logged } = await opened(BOARD(""), script);
    await act("drag", "Roof", "Done");
    expect(logged()).toEqual([[true, "done"]]);
  });
});

describe("scrolling", () => {
  const LIST = `<div id=box style="height: 300px; overflow: auto"><div id=rows style="position: relative; height: 1350px"></div></div>`;
  const DRAW = `(box.onscroll = () => {
    const first = Math.floor(box.scrollTop / 30), row = (_, i) => '<p style="position: absolute; margin: 0; top: ' + (first + i) * 30 + 'px">Row ' + (first + i + 1) + ";";
    rows.innerHTML = Array.from({ length: Math.min(10, 45 - first) }, row).join("");
  })()`;

  test("steps through a list that draws only its rows in view miss none, and a note tells of the end", async () => {
    const page = await opened(LIST, DRAW);
    let seen = page.answer.markdown;
    for (let turn = 0; turn < 5; turn++) seen += (await page.act("scroll")).markdown;
    expect(new Set(seen.match(/Row \d+;/g)).size).toBe(45);
    expect((await page.act("scroll")).notes).toContainEqual(expect.stringContaining("Nothing moved"));
    expect(await page.act("scroll", "Row 45;", "top")).toShow("Row 1;");
  });

  test("a feed grows at the page's end", async () => {
    const { act } = await opened(`<p style="height: 3000px">First</p>`, `onscroll = () => scrollY > 2000 && document.body.append("More")`);
    expect(await act("scroll")).not.toShow("More");
    expect(await act("scroll", undefined, "end")).toShow("More");
  });

  test("a box that a script scrolls gets the wheel", async () => {
    const html = `<div style="height: 200px; overflow: hidden" onwheel="log(event.deltaY > 0); return false"><p style="height: 900px">Code</p></div>`;
    const { act, logged } = await opened(html);
    await act("scroll", "Code");
    await act("scroll", undefined, "up");
    expect(logged()).toEqual([true, false]);
  });
});
