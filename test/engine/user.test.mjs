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

test("typing is a key for each character, replaces what was there, and leaves the field", async () => {
  const key = "keydown keypress beforeinput input keyup";
  const { call, logged } = await openWith(`<input aria-label=Name value=old>`, `listen($("input"), "focus ${key} change blur")`);
  const { markdown } = await call("web.fill", { values: { Name: "Al" } });
  expect(logged().join(" ")).toBe(`focus ${key} ${key} change blur`);
  expect(markdown).toContain("Name = Al]");
});

test("a long text comes with one key", async () => {
  const { call, logged } = await openWith(`<textarea aria-label=Essay oninput="log(value.length)"></textarea>`);
  await call("web.fill", { values: { Essay: "word ".repeat(4000) } });
  expect(logged()).toEqual([20000]);
});

test("a code runs on through boxes that pass the focus along a moment later", async () => {
  const { call } = await openWith(`<input oninput="setTimeout(() => this.nextElementSibling?.focus(), 5)">`.repeat(3));
  const { markdown, notes } = await call("web.fill", { values: { 1: "472" } });
  expect([markdown, notes]).toEqual([expect.stringMatching(/= 4\].*= 7\].*= 2\]/s), []]);
});

test("a field keeps the focus while it shows suggestions", async () => {
  const { call } = await openWith(
    `<input aria-label=City oninput="hints.hidden = false" onblur="hints.hidden = true"><p id=hints hidden>Oslo</p>`,
  );
  expect(await call("web.fill", { values: { City: "Os" } })).toShow("Oslo");
});

test("Enter goes back to the field that was left", async () => {
  const { call, logged } = await openWith(`<input aria-label=Task onkeydown="event.key === 'Enter' && log(value)">`);
  await call("web.fill", { values: { Task: "Sweep" } });
  await call("web.fill", { submit: true });
  expect(logged()).toEqual(["Sweep"]);
});

test("fields are judged once they have the focus, and a button once they are left", async () => {
  const { call, logged } =
    await openWith(`<select aria-label=Port onfocus="this.length > 1 || this.add(new Option('Uig'))"><option>Choose</select>
    <input aria-label=User readonly onfocus="readOnly = false" onblur="save.disabled = false">
    <button id=save disabled onclick="log($('select').value + $('input').value)">Save</button>`);
  await call("web.fill", { values: { Port: "Uig", User: "noor" }, submit: "Save" });
  expect(logged()).toEqual(["Uignoor"]);
});

test("submit clicks a field that was not typed in", async () => {
  const { call, logged } = await openWith(`<input aria-label=Day readonly onclick="log('opened')">`);
  await call("web.fill", { submit: "Day" });
  expect(logged()).toEqual(["opened"]);
});

test("a block that Backspace would remove takes a new text", async () => {
  const { call } = await openWith(`<div contenteditable aria-label=Post onkeydown="event.key === 'Backspace' && this.remove()">old</div>`);
  expect(await call("web.fill", { values: { Post: "new" } })).toShow("Post = new");
});

test("text follows the focus to the field that a click opens", async () => {
  const { call, logged } = await openWith(
    `<input aria-label=Search onclick="real.hidden = false; real.focus()"><input id=real hidden oninput="log(value)">`,
  );
  await call("web.fill", { values: { Search: "tea" } });
  expect(logged()).toEqual(["t", "te", "tea"]);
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

test("a region that is one block of an editor takes lines that the editor can save", async () => {
  const html = `<div contenteditable aria-label=Post>old</div><button>Save</button>`;
  const editor = `$("div").onkeydown = ({ key }) => void (key === "Enter" && log("another block"));
    $("button").onclick = () => log($("div").innerHTML.replace(/<(?!br>).*?>/g, ""))`;
  const { fill, logged } = await openWith(html, editor);
  await fill({ Post: "one\ntwo\n\nthree" }, "Save");
  await fill({ Post: "four\nfive" }, "Save");
  expect(logged()).toEqual(["one<br>two<br><br>three", "four<br>five"]);
});

test("an editor that makes its own changes is told where", async () => {
  const editor = `$("div").onbeforeinput = (event) => { log([event.inputType, event.data, event.getTargetRanges()[0].collapsed]); return false; }`;
  const { call, logged } = await openWith(`<div contenteditable aria-label=Post>old</div>`, editor);
  await call("web.fill", { values: { Post: "n" } });
  expect(logged()).toEqual([["insertText", "n", false]]);
});

test("spaces between words that are typed in a region are plain ones", async () => {
  const { call, logged } = await openWith(`<div contenteditable aria-label=Post oninput="log(innerHTML)"></div>`);
  await call("web.fill", { values: { Post: "a b  c " } });
  expect(logged().at(-1)).toBe("a b&nbsp; c&nbsp;");
});

test.each([
  ["takes", `pre.textContent = event.clipboardData.getData("text")`, []],
  ["refuses", "", ["if (a) {\n  b"]],
])("an editor of code that %s a paste gets the text as it was given", async (_, pasting, typed) => {
  const { call, logged } = await openWith(`<div><textarea spellcheck=false autocorrect=off onpaste='${pasting}; return false'
    oninput="log(value)"></textarea><pre id=pre></pre></div>`);
  const answer = await call("web.fill", { values: { f1: "if (a) {\n  b" } });
  expect([logged(), answer.notes]).toEqual([typed, []]);
  expect(answer).toShow("if (a) {");
});

test("a mask and a field of tags hear each key", async () => {
  const { call, logged } = await openWith(`<input aria-label=Expiry onkeyup="if (value.length === 2) value += '/'" onblur="log(value)">
    <p><input aria-label=Tags onkeydown="if (event.key === ',') return this.before(value + ' '), (value = ''), false"></p>`);
  const answer = await call("web.fill", { values: { Expiry: "0931", Tags: "oak,elm," } });
  expect([logged(), answer.notes]).toEqual([["09/31"], [expect.stringContaining("changed the value of field f1")]]);
  expect(answer.markdown).toContain("oak elm");
});

test.each([
  [35, 35],
  [100, 100],
  [12, 10],
])("an ARIA slider is brought to %i by its keys, or as near as they go", async (value, reached) => {
  const keys = `ariaValueNow = Math.min(100, +ariaValueNow + ({ ArrowRight: 5, ArrowLeft: -5, PageUp: 20, PageDown: -20 }[event.key] ?? 0))`;
  const { call } = await openWith(`<div role=slider tabindex=0 aria-label=Bags aria-valuemin=0 aria-valuemax=100 aria-valuenow=50
    style="height: 20px" onkeydown="${keys}"></div>`);
  const answer = await call("web.fill", { values: { Bags: value } });
  expect(answer).toShow(`Bags = ${reached} `);
  expect(answer.notes).toHaveLength(value === reached ? 0 : 1);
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
