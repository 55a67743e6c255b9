// The pointer and the focus go where a person's would, when that is not the element that was named.
import { expect, test } from "vitest";
import { openWith } from "../scripted-page.mjs";

const HIDDEN = `type=checkbox id=box aria-label=Agree style="position: absolute; width: 0; height: 0; opacity: 0"`;

test.each([
  ["its label, which listens", `<input ${HIDDEN}><label id=a for=box onclick="">Agree</label>`, "a"],
  ["the button that is its label", `<label for=box><button type=button id=a onclick="">*</button></label><input ${HIDDEN}>`, "a"],
  ["the switch beside it", `<div onclick=""><input ${HIDDEN}><span id=a>Agree</span></div>`, "a"],
  ["itself, beside a link in its label", `<input ${HIDDEN}><label for=box><a href=/x onclick="">Terms</a></label>`, "box"],
  ["itself, if it is in sight", `<input type=checkbox id=box aria-label=Agree><label for=box onclick="">Agree</label>`, "box"],
])("a checkbox is clicked on %s", async (_, html, id) => {
  const page = await openWith(html, `onpointerdown = (event) => log(event.target.id)`);
  await page.call("web.fill", { values: { Agree: true } });
  expect(page.logged()).toEqual([id]);
});

test("a drag by pixels goes that far from words at the edge of a wide box", async () => {
  const script = `let from; onmousedown = (event) => (from = event.clientX); onmouseup = (event) => log(event.clientX - from);`;
  const page = await openWith(`<p>First slide</p>`, script);
  await page.call("web.act", { action: "drag", target: "First", value: "+100,0" });
  expect(page.logged()).toEqual([100]);
});

test("an event on a shape counts its offset from the drawing", async () => {
  const html = `<svg width=300 height=200><g><rect x=100 y=50 width=20 height=20 role=button aria-label=Bar /></g></svg>`;
  const page = await openWith(html, `onclick = (event) => log([event.offsetX, event.offsetY])`);
  await page.call("web.fill", { submit: "Bar" });
  expect(page.logged()).toEqual([[110, 60]]);
});

test("the focus follows a selection into another editable region", async () => {
  const script = `a.onkeydown = (event) => { event.preventDefault(); getSelection().collapse(b, 0); }`;
  const page = await openWith(`<div id=a contenteditable aria-label=A>a</div><div id=b contenteditable aria-label=B></div>`, script);
  expect(await page.call("web.act", { action: "press", target: "f1", value: "Enter x" })).toShow("B = x");
});
