import { expect, test } from "vitest";
import { openWith } from "../scripted-page.mjs";

test("a click is a whole sequence", async () => {
  const types =
    "pointerover pointerenter mouseover mouseenter pointermove mousemove pointerdown mousedown focus focusin pointerup mouseup click";
  const { call, logged } = await openWith(`<button>Go</button>`, `listen($("button"), "${types}")`);
  await call("web.fill", { submit: "Go" });
  expect(logged().join(" ")).toBe(types);
});

test("a cancelled mousedown leaves the focus where it is", async () => {
  const html = `<input aria-label=City><button onmousedown="return false" onclick="log(document.activeElement.localName)">Oslo</button>`;
  const { call, logged } = await openWith(html);
  await call("web.fill", { values: { City: "Os" }, submit: "Oslo" });
  expect(logged()).toEqual(["input"]);
});

test("typing is a whole sequence, and replaces what was there", async () => {
  const types = "focus keydown keypress beforeinput input keyup change";
  const { call, logged } = await openWith(`<input aria-label=Name value=old>`, `listen($("input"), "${types}")`);
  const { markdown } = await call("web.fill", { values: { Name: "Ada" } });
  expect(logged().join(" ")).toBe(types);
  expect(markdown).toContain("Name = Ada]");
});

test("text goes to its own field when the page keeps the click from moving the focus", async () => {
  const { call } = await openWith(`<input aria-label=First><input aria-label=Second onmousedown="return false">`);
  const { markdown } = await call("web.fill", { values: { First: "a", Second: "b" } });
  expect(markdown).toMatch(/First = a\].*Second = b\]/s);
});

test("text follows the focus to the field that a click opens", async () => {
  const { call, logged } = await openWith(
    `<input aria-label=Search onclick="real.hidden = false; real.focus()"><input id=real hidden oninput="log(value)">`,
  );
  await call("web.fill", { values: { Search: "tea" } });
  expect(logged()).toEqual(["tea"]);
});

test("a button that also calls submit() sends its form once", async () => {
  const { call, site } = await openWith(
    `<form method=post action=/to><button name=do value=pay onclick="this.form.submit()">Pay</button></form>`,
  );
  await call("web.fill", { submit: "Pay" });
  expect(site.saw("/to").map(({ body }) => body)).toEqual(["do=pay"]);
});

test("a mask that takes the keys gets every one", async () => {
  const mask = `$("input").onkeypress = ({ key, target }) => { target.setRangeText(key + (target.value.length === 1 ? "/" : ""), 9, 9, "end"); return false; }`;
  const { call } = await openWith(`<input aria-label=Expiry>`, mask);
  expect((await call("web.fill", { values: { Expiry: "1230" } })).markdown).toContain("Expiry = 12/30]");
});

test("a code runs on through boxes that pass the focus along", async () => {
  const box = `<input maxlength=1 oninput="log(this.value); this.nextElementSibling.focus()">`;
  const { call, logged } = await openWith(box.repeat(3));
  await call("web.fill", { values: { 1: "472" } });
  expect(logged()).toEqual(["4", "7", "2"]);
});

test("an editable region takes paragraphs in place of its own", async () => {
  const html = `<div contenteditable aria-label=Post><p>old <b>one</b></p><p>old two</p></div><button onclick="log($('div').innerHTML)">Save</button>`;
  const { call, logged } = await openWith(html);
  await call("web.fill", { values: { Post: "first\nsecond" }, submit: "Save" });
  expect(logged()).toEqual(["<p>first</p><p>second</p>"]);
});

test("an editor that makes its own changes is told where", async () => {
  const editor = `$("div").onbeforeinput = (event) => { log([event.inputType, event.data, event.getTargetRanges()[0].collapsed]); return false; }`;
  const { call, logged } = await openWith(`<div contenteditable aria-label=Post>old</div>`, editor);
  await call("web.fill", { values: { Post: "new" } });
  expect(logged()).toEqual([
    ["deleteContentBackward", null, false],
    ["insertText", "new", false],
  ]);
});

test("a click outside closes a popover", async () => {
  const { call } = await openWith(`<button popovertarget=menu>Menu</button><div id=menu popover>Choices</div><button>Elsewhere</button>`);
  expect((await call("web.fill", { submit: "Menu" })).markdown).toContain("Choices");
  expect((await call("web.fill", { submit: "Elsewhere" })).markdown).not.toContain("Choices");
});

test("a blocked form names the field and the reason, and never a password", async () => {
  const { call, site } = await openWith(
    `<form action=/to><label>Key <input type=password name=k minlength=8></label><button>Send</button></form>`,
  );
  const { text } = await call("web.fill", { values: { Key: "secret" }, submit: "Send" });
  expect(text).toContain("too short");
  expect(text).toContain("Key: Please use at least 8 characters.");
  expect(text).not.toContain("secret");
  expect(site.saw("/to")).toEqual([]);
});

test("Enter sends a form that has no button only if it has one field", async () => {
  const { call, site } = await openWith(`<form action=/two><input name=a><input name=b></form><form action=/one><input name=c></form>`);
  await call("web.fill", { values: { 1: "x" }, submit: true });
  await call("web.fill", { values: { 3: "y" }, submit: true });
  expect([site.saw("/two").length, site.saw("/one")[0].query]).toEqual([0, "c=y"]);
});
