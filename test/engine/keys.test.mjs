// What keys do when a page lets them through.
import { expect, test } from "vitest";
import { openWith } from "../scripted-page.mjs";

async function pressed(html, target, keys, script) {
  const page = await openWith(html, script);
  return { ...page, answer: await page.call("web.act", { action: "press", target, value: keys }) };
}

const RADIOS = ["A", "B", "C"].map((name) => `<input type=radio name=r aria-label=${name} id=${name}>`).join("");
const UNSEEN = "<span hidden>unseen</span>";
const LIST = `<select aria-label=Port><option>Oban<option disabled>Coll<option>Uig<option>Barra</select>`;

test.each([
  ["characters go after the text", `<input aria-label=N value=ab>`, "c Shift+d Space !", "N = abcD !"],
  ["the caret moves, and Delete erases", `<input aria-label=N value=abcd>`, "Home Delete End ArrowLeft Backspace x", "N = bxd"],
  ["Shift selects", `<input aria-label=N value="one two">`, "Control+Shift+ArrowLeft x", "N = one x"],
  ["Control+Backspace erases a word", `<input aria-label=N value="one two">`, "Control+Backspace x", "N = one x"],
  ["cut and paste", `<input aria-label=N value=ab>`, "Control+a Control+x Control+v Control+v", "N = abab"],
  ["lines of a text area", `<textarea aria-label=N>ab\ncd</textarea>`, "ArrowUp Enter x", "N = ab ↵ x ↵ cd"],
  ["lines of a region", `<div contenteditable aria-label=N><p>ab</p><p>cd</p></div>`, "Home x ArrowUp y", "N = ayb ↵ xcd"],
  ["what is not displayed starts no line", `<div contenteditable aria-label=N>ab${UNSEEN}cd</div>`, "Home x", "N = xabcd"],
  ["the caret passes over it", `<div contenteditable aria-label=N>ab${UNSEEN}c</div>`, "ArrowLeft ArrowLeft x", "N = axbc"],
  ["Backspace passes over it", `<div contenteditable aria-label=N>ab${UNSEEN}c</div>`, "Backspace Backspace x", "N = ax"],
  ["arrows pass over a disabled option", LIST, "ArrowDown", "Port = Uig"],
  ["a letter finds an option", LIST, "b", "Port = Barra"],
  ["arrows go round a group of radios", RADIOS, "ArrowUp", "C = on"],
  ["a slider", `<input type=range aria-label=N value=10 step=5>`, "ArrowRight PageUp", "N = 25"],
  ["a number", `<input type=number aria-label=N value=1 max=2>`, "ArrowUp ArrowUp", "N = 2"],
  ["Space ticks", `<input type=checkbox aria-label=N>`, "Space", "N = on"],
  ["a cancelled key does nothing", `<input aria-label=N value=a onkeydown="return event.key !== 'b'">`, "b c", "N = ac"],
])("%s", async (_, html, keys, shown) => {
  expect((await pressed(html, "f1", keys)).answer).toShow(shown);
});

test("a chord holds its modifiers round the key, and types nothing", async () => {
  const script = `listen(window, "keydown keypress keyup", (e) => log([e.type, e.key, e.keyCode, e.ctrlKey].join(" ")))`;
  const { logged } = await pressed(`<p>Hello</p>`, undefined, "Ctrl+K", script);
  expect(logged()).toEqual(["keydown Control 17 true", "keydown k 75 true", "keyup k 75 true", "keyup Control 17 false"]);
});

test("Tab follows tabindex, stops once at a group of radios, and enters shadow trees and frames", async () => {
  const html = `<input id=start><input disabled><a tabindex=-1 href=#>No</a><input hidden>${RADIOS}
    <span id=host><template shadowrootmode=open><button>In</button></template></span>
    <iframe srcdoc="<input onfocus=&quot;parent.tell('framed')&quot;>"></iframe><input id=first tabindex=1>`;
  const script = `window.tell = log; listen(document, "focusin", ({ target }) => log(target.id))`;
  const { logged } = await pressed(html, "f1", "Tab Tab Tab Tab Shift+Tab", script);
  expect(logged()).toEqual(["start", "A", "host", "framed", "first", "framed"]);
});

test("Escape closes a popover, and then a dialog", async () => {
  const html = `<dialog>Question<div popover>Hint</div></dialog><p>Page</p>`;
  const { answer, call } = await pressed(html, undefined, "Escape", `$("dialog").showModal(); $("div").showPopover()`);
  expect(answer).toShow("Question");
  expect(answer).not.toShow("Hint");
  expect(await call("web.act", { action: "press", value: "Escape" })).not.toShow("Question");
});

test("words give the focus to the list that holds them", async () => {
  const html = `<div role=listbox tabindex=0 onkeydown="log(event.key)"><p>Use the arrows</p></div>`;
  expect((await pressed(html, "Use the arrows", "Down Enter")).logged()).toEqual(["ArrowDown", "Enter"]);
});

test("words that take no focus are clicked for it", async () => {
  const html = `<textarea onkeydown="log(event.key)"></textarea><pre>a = 1</pre>`;
  expect((await pressed(html, "a = 1", "x", `onmouseup = () => $("textarea").focus()`)).logged()).toEqual(["x"]);
});

test("keys after one that leads to another page are not pressed", async () => {
  const { answer } = await pressed(`<form action=/next><input name=q></form>`, "f1", "a Enter b");
  expect([answer.url.split("/").pop(), answer.notes]).toEqual(["next?q=a", [expect.stringContaining("rest were not pressed")]]);
});

test("a word that is no key presses nothing", async () => {
  const { answer, logged } = await pressed(`<input>`, "f1", "Enter hello", `listen(window, "keydown")`);
  expect([answer.error.code, answer.error.quoted, logged()]).toEqual(["bad_argument", "hello", []]);
});

test("a key that would edit a date gets a note", async () => {
  const { answer } = await pressed(`<input type=date aria-label=D value=2031-05-04>`, "f1", "ArrowUp");
  expect(answer.notes.join()).toContain("Set its whole value with web.fill");
});
