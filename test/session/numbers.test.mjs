import { expect, test } from "vitest";
import { openPage } from "../support.mjs";

test("a control keeps its number, and one that is shown later takes the next", async () => {
  const { call, answer } = await openPage(`<nav><a href="/a">Home</a></nav><p><a href="/b">Story</a></p>`);
  expect(answer.markdown).toBe("[Story][1]");
  expect((await call("web.read", { view: "full" })).markdown).toBe("[Home][2]\n\n[Story][1]");
});

test("an element that now serves another row is stale, even within one call", async () => {
  const { call } = await openPage(`<input aria-label="Filter" oninput="who.textContent = 'Grace'">
    <ul><li><span id="who">Ada</span> <button onclick="document.title = 'Deleted'">Delete</button></ul>`);
  expect((await call("web.fill", { values: { f1: "G" }, submit: 2 })).error.code).toBe("stale_number");
  expect((await call("web.fill", { submit: 2 })).error.code).toBe("stale_number");
  expect(await call("web.read")).toMatchObject({ title: "", markdown: expect.stringContaining("Grace [button: Delete][f3]") });
});

test("an element becomes a control when a script gives it a listener, though the document is unchanged", async () => {
  const { call, answer } = await openPage(`<button onclick="more.addEventListener('click', () => {})">Arm</button>
    <div id="more">Show more</div>`);
  expect(answer.markdown).not.toContain("[f2]");
  expect((await call("web.fill", { submit: 1, view: "full" })).markdown).toContain("[button: Show more][f2]");
});

test("a bad value changes nothing, and a label must name one control", async () => {
  const { call, answer } = await openPage(
    `<input aria-label="Name"><select aria-label="Plan"><option>Free</select><button>Go</button><button>Go</button>`,
  );
  expect((await call("web.fill", { values: { Name: "Ada", Plan: "Gold" } })).error.code).toBe("bad_argument");
  expect((await call("web.fill", { values: { Name: "Ada" }, submit: "Go" })).error.message).toMatch(/f3, field f4/);
  expect((await call("web.read")).markdown).toBe(answer.markdown);
});

test("a choice may fill the list that is set next", async () => {
  const { call } =
    await openPage(`<select aria-label="Land" onchange="town.innerHTML = '<option>Bergen<option>Oslo'"><option><option>Norway</select>
    <select id="town" aria-label="Town"></select>`);
  expect((await call("web.fill", { values: { f1: "Norway", f2: "Oslo" } })).markdown).toContain("Town = Oslo");
});

test("a password that a form puts in the address is not shown", async () => {
  const { call, site } = await openPage({
    "/": `<form action="/in"><input type="password" name="p" aria-label="Key"></form>`,
    "/in": "<p>In</p>",
  });
  const answer = await call("web.fill", { values: { 1: "a b&c" }, submit: true });
  expect([answer.url, site.saw("/in")[0].query]).toEqual([site.url("/in?p=***"), "p=a+b%26c"]);
});

test("changes is short, and says when there are none", async () => {
  const { call } = await openPage(`<h1>Counter</h1><p id="count">0</p><button onclick="count.textContent++">Add</button>`);
  expect((await call("web.fill", { submit: 1, view: "changes" })).markdown).toBe("1");
  expect(await call("web.read", { view: "changes" })).toMatchObject({
    markdown: "",
    notes: [expect.stringContaining("Nothing has changed")],
  });
});

test("the parts of one reading show one state of the page", async () => {
  const html = `<script>let n = 0; setInterval(() => { n++; for (const p of document.querySelectorAll("p")) p.textContent = ("v" + n + " ").repeat(40) }, 5)</script><p>v0<p>v0`;
  const { call } = await openPage(html, { limits: { pageChars: 250 } });
  const first = await call("web.read", { wait_for: "v" });
  await new Promise((wake) => setTimeout(wake, 50));
  expect((await call("web.read", { page: 2 })).markdown.split(" ")[0]).toBe(first.markdown.split(" ")[0]);
});

test.each([
  ["canvas", "<canvas></canvas>"],
  ["map", `<div class="leaflet-container"></div>`],
  ["bots", "<title>Just a moment...</title><p>Checking your browser</p>"],
])("a note tells of %s", async (word, html) => expect((await openPage(html)).answer.notes).toEqual([expect.stringContaining(word)]));
