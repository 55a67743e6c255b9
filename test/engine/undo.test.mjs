// Undo and redo, by keys and by `execCommand`.
import { expect, test } from "vitest";
import { inBothEngines } from "../chromium/support.mjs";
import { expectResult, openWith } from "../scripted-page.mjs";

const press = (page, target, value) => page.call("web.act", { action: "press", target, value });

test.each([
  ["a run of typing is one step", "x y Space z Control+z", "old"],
  ["Control+y redoes", "x y Control+z Control+y", "oldxy"],
  ["Control+Shift+z redoes", "x y Control+z Control+Shift+z z", "oldxyz"],
  ["erasing begins a step, which typing goes on with", "q r Backspace s Control+z", "oldqr"],
  ["a move of the caret begins a step", "q ArrowLeft r Control+z", "oldq"],
  ["the selection comes back", "Shift+ArrowLeft x Control+z y", "oly"],
  ["an edit ends what could be redone", "x Control+z y Control+y", "oldy"],
  ["a paste is a step", "Control+a Control+c End x Control+v Control+z", "oldx"],
])("%s", async (_, keys, value) => {
  const page = await openWith(`<input aria-label=A value=old><div contenteditable aria-label=B>old</div>`);
  for (const field of ["A", "B"]) expect((await press(page, field, `End ${keys}`)).markdown).toContain(`${field} = ${value}]`);
});

test("a document has one history, and the page hears of each step", async () => {
  const script = `listen(window, "beforeinput input", ({ type, inputType, target }) =>
    inputType.startsWith("history") && log([type, inputType, target.id, target.value, document.activeElement.id].join()))`;
  const page = await openWith(`<input id=a aria-label=A><input id=b aria-label=B>`, script);
  await press(page, "A", "Control+z x Tab Control+z Control+z Control+y");
  expect(page.logged()).toEqual([
    "beforeinput,historyUndo,a,x,b",
    "input,historyUndo,a,,a",
    "beforeinput,historyRedo,a,,a",
    "input,historyRedo,a,x,a",
  ]);
});

test.each([
  ["the page has cancelled it", `onbeforeinput="return event.inputType !== 'historyUndo'"`, "x"],
  ["a script has set the value", `oninput="value = value.toUpperCase()"`, "X"],
  ["the field has become read-only", `oninput="readOnly = true"`, "x"],
])("nothing is undone if %s", async (_, handler, value) => {
  expect(await press(await openWith(`<input aria-label=A ${handler}>`), "A", "x Control+z")).toShow(`A = ${value}`);
});

test.each([
  [
    "each command in a region is undone and redone exactly, with the same nodes",
    `<div contenteditable><p>one <i>two</i></p><p>three</p></div>`,
    `const host = $("div"), first = host.firstChild, states = [host.innerHTML];
     host.focus();
     for (const [command, value] of [["bold"], ["justifyCenter"], ["insertOrderedList"], ["insertHTML", "<p>a</p>b"], ["insertText", "c\\nd"], ["delete"]]) {
       document.execCommand("selectAll");
       document.execCommand(command, false, value);
       states.push(host.innerHTML);
     }
     const walk = (command) => { const seen = [host.innerHTML]; while (document.execCommand(command)) seen.push(host.innerHTML); return seen };
     const undone = walk("undo").reverse(), isSame = host.firstChild === first;
     return [new Set(states).size, String(undone) === String(states), isSame, String(walk("redo")) === String(states)]`,
    [7, true, true, true],
  ],
  [
    "a region that a script has rewritten stays as it is",
    `<div contenteditable><p>one</p></div>`,
    `$("div").focus(); document.execCommand("insertText", false, "a\\nb"); $("div").innerHTML = "<p>new</p>";
     document.execCommand("undo"); return $("div").innerHTML`,
    "<p>new</p>",
  ],
  [
    "only the latest hundred steps are kept",
    `<input>`,
    `for (let at = 1; at <= 120; at++) { $("input").select(); document.execCommand("insertText", false, at) }
     while (document.execCommand("undo"));
     return [$("input").value, document.queryCommandEnabled("undo"), document.queryCommandEnabled("redo")]`,
    ["20", false, true],
  ],
])("%s", expectResult);

inBothEngines((open) => {
  test("undo does not bring back a secret that was overwritten", async () => {
    const html = `<input aria-label=A maxlength=2><button onclick="document.execCommand('undo')">Undo</button>`;
    const page = await open(html, { secrets: { pin: { value: "7391", hosts: ["127.0.0.1"] } } });
    await page.fill({ A: { secret: "pin" } });
    await page.fill({ A: "ab" });
    expect((await press(page, "A", "Control+z")).error.message).toContain("nothing can be undone");
    expect((await page.press("Undo")).markdown).toMatch(/A = (ab|‹secret›)\]/);
  });
});
