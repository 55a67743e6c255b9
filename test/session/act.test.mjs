// What `web.act` takes a target to mean, what it refuses, and what it asks a person about.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { inBothEngines } from "../chromium/support.mjs";
import { openWith } from "../scripted-page.mjs";
import { codeOf, openPage, serve, sharedWeb, temporaryFolder } from "../support.mjs";

const act = (page, action, target, value) => page.call("web.act", { action, target, value });

describe("a target", () => {
  const LOG_CLICKS = `onclick = (event) => { event.preventDefault(); log(event.target.id); }`;

  test.each([
    ["words alone before words among others", `<p id=a>Oban pier</p><p id=b>Oban</p>`, "Oban", "b"],
    ["a word before part of one", `<p id=a>Mullion</p><p id=b>To Mull today</p>`, "mull", "b"],
    ["a label before words", `<h2 id=a>Save</h2><button id=b>Save</button>`, "Save", "b"],
    ["words across cells", `<table><tr><td id=a>Bolt<td>9<tr><td id=b>Bolt<td>140</table>`, "Bolt 140", "b"],
    ["a part in brackets", `<table><tr><td>Nut<td id=a>140<tr><td>Bolt<td id=b>140</table>`, "Bolt [140]", "b"],
    ["one of several by its place", `<p id=a>Oban</p><p id=b>Oban</p>`, "Oban (2 of 2)", "b"],
    [
      "what is some pixels from it",
      `<p id=a style="margin: 0; height: 40px">Oban</p><p id=b style="margin: 0; height: 40px"></p>`,
      "Oban +0,+30",
      "b",
    ],
    ["one text of a drawing", `<svg><text id=a y=20>Pump</text><text id=b y=60>Valve</text></svg><p>A Valve</p>`, "Valve", "b"],
    ["words as Markdown writes them", `<p id=a>my_file <b>two</b></p>`, String.raw`my\_file **two**`, "a"],
    ["an image's words", `<img id=a alt="A red boat" src=a.png width=90 height=90>`, "A red boat", "a"],
    ["what is in a dialog", `<p id=a>Oban</p><div role=dialog aria-modal=true><p id=b>Oban</p></div>`, "Oban", "b"],
    [
      "the shape under a caption",
      `<svg><g><rect id=b width=99 height=40 /><text y=20 pointer-events=none>Pump</text></g></svg>`,
      "Pump",
      "b",
    ],
    [
      "a link that is stretched over them",
      `<style>a::after { content: ""; position: absolute; inset: 0 }</style>
      <div style="position: relative"><a id=b href=/x>Kettle</a><p id=a>Boils fast</p></div>`,
      "Boils fast",
      "b",
    ],
    ["a number as a link", `<a id=a href=/x>Next</a><p id=b>1</p>`, 1, "a"],
    ["digits in quotes as words", `<a id=a href=/x>Next</a><p id=b>1</p>`, "'1'", "b"],
    ["digits that are a link's own words", `<a id=a href=/x>1</a><p>15</p>`, "1", "a"],
  ])("takes %s", async (_, html, target, id) => {
    const page = await openWith(html, LOG_CLICKS);
    await act(page, "click", target);
    expect(page.logged()).toEqual([id]);
  });

  test.each([
    ["stands in two places", `<p>Oban</p><p>Oban</p>`, "Oban"],
    ["counts the places wrongly", `<p>Oban</p><p>Oban</p>`, "Oban (2 of 3)"],
    ["labels two controls", `<button>Go</button><button>Go</button>`, "Go"],
    ["is a link's number and digits too", `<a href=/x>Next</a><p>1</p>`, "1"],
    ["is hidden", `<p hidden>Oban</p>`, "Oban"],
    ["is disabled", `<button disabled><b>Go</b> on</button>`, "on"],
    ["is missing", `<p>Oban</p>`, undefined],
  ])("that %s is refused, and nothing is clicked", async (_, html, target) => {
    const page = await openWith(html, LOG_CLICKS);
    expect([codeOf(await act(page, "click", target)), page.logged()]).toEqual(["bad_argument", []]);
  });

  test("whose places are miscounted is told how many there are", async () => {
    const { error } = await act(await openWith(`<p>Oban</p><p>Oban</p>`), "click", "Oban (2 of 3)");
    expect(error.message).toContain("stand in 2 places");
  });
});

test("forward undoes back, and reload never sends a form again", async () => {
  const site = await serve({
    "/": `<form method=post action=/to><button>Go</button></form>`,
    "/to": ({ method }) => `<p>By ${method}</p>`,
  });
  const session = await sharedWeb().open(site.url());
  await expect(session.act("forward")).rejects.toMatchObject({ code: "bad_argument" });
  await session.press("Go");
  await session.back();
  expect(await session.act("forward")).toShow("By POST");
  expect(await session.act("reload")).toShow("By GET");
});

describe("what is in the way", () => {
  const DELETE = `<button onclick="log('deleted')">Delete</button>`;
  const FILLS = "position: fixed; inset: 0";
  const BOX = "position: fixed; top: 300px; left: 500px; background: white";
  const STAY = `Unsaved work <button onclick="for (const each of document.querySelectorAll('.way')) each.remove(); $('[inert]')?.removeAttribute('inert')">Stay</button>`;

  test.each([
    ["a modal dialog", `${DELETE}<dialog class=way>${STAY}</dialog>`, `$("dialog").showModal()`],
    ["inert", `<div inert>${DELETE}</div><div class=way role=dialog>${STAY}</div>`],
    [
      "a backdrop beside its box",
      `${DELETE}<div class=way style="${FILLS}; background: #0008"></div><div class=way style="${BOX}">${STAY}</div>`,
    ],
    ["a backdrop round its box, far above", `<p style="height: 3000px"></p>${DELETE}<div class=way style="${FILLS}"><p>${STAY}</p></div>`],
  ])("%s stops a click, and its controls are quoted", async (_, html, script) => {
    const page = await openWith(html, script);
    for (const { error } of [await page.press("Delete"), await act(page, "click", "Delete"), await act(page, "press", "Delete", "Enter")]) {
      expect(error).toMatchObject({ code: "bad_argument", quoted: expect.stringMatching(/^Unsaved work \[button: Stay\]\[f\d\]$/) });
    }
    expect(page.logged()).toEqual([]);
    await page.press("Stay");
    await page.press("Delete");
    expect(page.logged()).toEqual(["deleted"]);
  });

  test.each([
    [
      "a cookie banner",
      `<div style="${FILLS}; background: #0008"></div><div role=dialog style="${BOX}">We use cookies <button>Fine</button></div>`,
    ],
    ["the backdrop of a menu", `<div style="${FILLS}"></div><div role=menu style="${BOX}"><p role=menuitem>Copy</p></div>`],
    ["an empty layer", `<div style="${FILLS}"></div>`],
    ["a background", `<div style="${FILLS}; z-index: -1">Scenery</div>`],
    ["a layer that lets the pointer through", `<div style="${FILLS}; pointer-events: none"><p role=dialog>Tip</p></div>`],
    ["a fixed header", `<div style="position: fixed; inset: 0 0 auto; height: 80px">Shop <a href=/>Home</a></div>`],
  ])("%s does not", async (_, html) => {
    const page = await openWith(DELETE + html);
    await page.press("Delete");
    expect(page.logged()).toEqual(["deleted"]);
  });
});

describe("a person is asked", () => {
  const DONE = `<p id=out></p><script>for (const type of ["mousedown", "keydown", "submit"]) addEventListener(type, (event) => { event.preventDefault(); out.append("Done"); })</script>`;
  const PAY = `<form method=post><input aria-label=Sum><button><b>Pay</b> now</button></form>`;

  async function asking(html, approve = () => false, clicks = "consequential") {
    const asked = [];
    return { asked, ...(await openPage(html + DONE, { approvals: { clicks }, approve: (request) => (asked.push(request), approve()) })) };
  }

  test("before each way to commit", async () => {
    const page = await asking(`${PAY}<p>Delete the account</p><div tabindex=0>Row one</div><div>Trash</div>
      <label for=go>Carry on</label><form method=post action=/checkout><button id=go hidden></button></form>
      <button aria-keyshortcuts="Control+d">Discard</button><textarea aria-label=Chat>Hello</textarea>
      <input aria-label=Command aria-activedescendant=wipe><div role=option id=wipe>Erase all</div>`);
    const steps = [
      ["click", "now", undefined, "button Pay now"],
      ["double_click", "account", undefined, "button Delete the account (twice)"],
      ["right_click", "Pay now", undefined, "button Pay now"],
      ["click", "Carry on", undefined, "button Carry on"],
      ["press", "Pay now", "Space", "button Pay now"],
      ["press", "Sum", "Enter", "button Pay now"],
      ["press", "Row one", "Delete", "key Delete on Row one"],
      ["press", "Row one", "Control+d", "button Discard"],
      ["press", "Chat", "Control+Enter", "enter Chat"],
      ["press", "Command", "Enter", "key Enter on Erase all"],
      ["drag", "Row one", "Trash", "drop Row one → Trash"],
    ];
    for (const step of steps) expect([step, codeOf(await act(page, ...step.slice(0, 3)))]).toEqual([step, "approval_denied"]);
    expect(page.asked.map(({ control, label }) => `${control} ${label}`)).toEqual(steps.map((step) => step[3]));
    expect(await page.read()).not.toShow("Done");
  });

  test("about the key that reaches a button, and Enter in a dialog", async () => {
    const asked = [];
    const html = `${PAY}<div role=dialog tabindex=-1><p>Delete it all?</p><button>Yes</button></div>`;
    const page = await openPage(html, { approve: (request) => (asked.push(request.label), false) });
    await act(page, "press", "Sum", "5 Tab Enter");
    await act(page, "press", "Delete it all?", "Enter");
    expect(asked).toEqual(["Pay now", expect.stringMatching(/^Enter on/)]);
  });

  test("about words in a card, whatever its title", async () => {
    const page = await asking(`<div role=button><h2>Order of May</h2><p>Delete it</p></div>`);
    await act(page, "click", "Delete it");
    expect(page.asked).toMatchObject([{ label: expect.stringContaining("Delete it") }]);
  });

  test("about nothing that only looks, moves or types", async () => {
    const page = await asking(PAY, undefined, "always");
    for (const step of [["hover", "Pay now"], ["scroll"], ["press", "Sum", "a Backspace Tab Escape"], ["reload"]]) await act(page, ...step);
    expect(page.asked).toEqual([]);
  });

  test("and words that change meanwhile are not clicked", async () => {
    let release;
    const site = await serve({
      "/wait": () => new Promise((resolve) => (release = () => resolve({ body: "", headers: { "access-control-allow-origin": "*" } }))),
      "/seen": "",
    });
    const script = `<script>onmouseover = () => setTimeout(async () => { await fetch("${site.url("/wait")}"); row.textContent = "Delete all"; fetch("${site.url("/seen")}"); }, 3000)</script>`;
    const page = await asking(`<p id=row>Delete one</p>${script}`, async () => {
      await expect.poll(() => release, { timeout: 20_000 }).toBeDefined();
      release();
      await expect.poll(() => site.saw("/seen").length, { timeout: 20_000 }).toBe(1);
      return true;
    });
    await act(page, "hover", "Delete one");
    expect(codeOf(await act(page, "click", "Delete one"))).toBe("stale_number");
  });
});

test("a secret cannot be edited, copied or looked for", async () => {
  const secrets = { key: { value: "Tr0ub4dor-and-3", hosts: ["127.0.0.1"] } };
  const page = await openPage(`<input aria-label=Key oninput="out.textContent = value"><input aria-label=Next><p id=out></p>`, { secrets });
  await page.fill({ Key: { secret: "key" } });
  for (const keys of ["Backspace", "x", "Control+a", "Shift+Home"])
    expect(codeOf(await act(page, "press", "Key", keys))).toBe("bad_argument");
  expect(codeOf(await act(page, "hover", "Tr0"))).toBe("bad_argument");
  expect(codeOf(await act(page, "press", "Key", "Tab x Shift+Tab Enter"))).toBe("ok");
});

test("keys neither take apart a secret that the page shows, nor confirm a guess at it", async () => {
  const secrets = { key: { value: "Tr0ub4dor-and-3", hosts: ["127.0.0.1"] } };
  const page = await openPage(`<input aria-label=Saved value=Tr0ub4dor-and-3><input aria-label=Guess>`, { secrets });
  expect(codeOf(await act(page, "press", "Saved", "Backspace"))).toBe("bad_argument");
  expect(codeOf(await act(page, "press", "Guess", "Control+v"))).toBe("bad_argument");
  await act(page, "press", "Guess", "T r 0 u");
  expect(await act(page, "press", "Guess", "b 4 d o r")).toShow("Guess = Tr0ub4dor");
});

test("a double click sends a form once", async () => {
  const page = await openPage({ "/": `<form method=post action=/to><button>Go</button></form>`, "/to": "<p>Sent</p>" });
  await act(page, "double_click", "Go");
  expect(page.site.saw("/to")).toHaveLength(1);
});

inBothEngines((open) => {
  test.each([
    ["hidden", `<input id=pick type=file hidden>`, "pick"],
    ["never in the page", "", `Object.assign(document.createElement("input"), { type: "file" })`],
  ])("a file chooser whose input is %s is a field until it has its files", async (_, html, input) => {
    const script = `const input = ${input}; input.onchange = () => document.body.append("Got " + input.files[0].name); input.click()`;
    const page = await open(`<button onclick='${script}'>Attach</button>${html}`, { files: temporaryFolder() });
    mkdirSync(page.web.folder(), { recursive: true });
    writeFileSync(join(page.web.folder(), "note.txt"), "abc");
    expect((await page.press("Attach")).markdown).toMatch(/\[file: .*\]\[f2\]/);
    const answer = await page.fill({ f2: "note.txt" });
    expect(answer).toShow("Got note.txt");
    expect(answer).not.toShow("file:");
  });
});
