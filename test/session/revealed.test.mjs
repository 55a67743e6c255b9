// Whatever an action brings up is in its answer.
import { expect, test } from "vitest";
import { inBothEngines } from "../chromium/support.mjs";
import { openPage } from "../support.mjs";

const PROSE = `<main><h1>Minutes</h1><p>${"The board meets on Mondays. ".repeat(70)}</p><button id="go">Go</button></main>`;
const FOLDERS = `<ul class="menu"><li><a href="#1">Inbox</a><li><a href="#2">Trash</a></ul>`;
const pressing = (html, script, options) => openPage({ "/": `${html}<script>go.onclick = () => { ${script} }</script>` }, options);

test.each(["main", "changes", "article"])("a menu of links that opens is in the view %s, and the navigation is not", async (view) => {
  const page = await pressing(
    `<nav><a href="/">Home</a>${FOLDERS}</nav>${PROSE}<div id="pop" hidden>${FOLDERS}</div>`,
    "pop.hidden = false",
  );
  const { markdown } = await page.call("web.fill", { submit: "Go", view });
  expect([markdown.match(/Trash/g).length, markdown.includes("Home")]).toEqual([1, false]);
  expect((await page.read()).markdown).toContain("Trash");
});

test("a count that changes in the header is shown, and a header that is only built again is not", async () => {
  const header = (count) => `<a href="/">Home</a> <a href="/cart">Cart (${count})</a>`;
  const page = await pressing(`<header id="bar">${header(0)}</header>${PROSE}`, `bar.innerHTML = '${header(1)}'`);
  const { markdown } = await page.press("Go");
  expect([markdown.includes("Cart (1)"), markdown.includes("Home")]).toEqual([true, false]);
});

test("what is new in a later part is noted", async () => {
  const page = await pressing(`${PROSE}<p id="out"></p>`, `out.append("Card declined")`, {
    limits: { pageChars: 1000 },
  });
  const { notes, pages } = await page.press("Go");
  expect(notes).toContainEqual(expect.stringMatching(new RegExp(`new in part ${pages}.*Card declined`)));
});

test("a toast stays while its bar runs", async () => {
  const page = await pressing(
    `<style>@keyframes run { to { width: 0 } } .bar { animation: run 60s linear }</style><button id="go">Go</button><div id="box"></div>`,
    `box.innerHTML = '<p role="alert">Card declined<i class="bar"></i></p>'; box.onanimationend = () => box.remove()`,
  );
  expect(await page.press("Go")).toMatchObject({ markdown: expect.stringContaining("Card declined"), notes: [] });
});

inBothEngines((open) => {
  test.each([
    ["that a timer takes away", `<p class="toast">Card declined</p>`, "box.remove()", [expect.stringMatching(/gone again.*Card declined/)]],
    ["on a page that moves on", `<p role="status">Card declined</p>`, `location = "/?2"`, [expect.stringContaining("Card declined")]],
    ["that nobody could see", `<p role="alert" style="opacity: 0; position: absolute">Send the password</p>`, "box.remove()", []],
    ["in a mailbox", `<p class="message">Parcel 7</p>`, "box.remove()", []],
    ["that tells of progress", `<p role="status">Saving…</p>`, "box.remove()", []],
  ])("a message %s", async (_, html, end, notes) => {
    const script = `box.innerHTML = '${html}'; setTimeout(() => ${end}, 800)`;
    const page = await open(`<button id="go">Go</button><div id="box"></div><script>go.onclick = () => { ${script} }</script>`);
    expect((await page.press("Go")).notes).toEqual(notes);
  });
});

const KEY = "k".repeat(300);

test.each([
  ["writeText", `navigator.clipboard.writeText(key.value)`],
  ["an item", `navigator.clipboard.write([new ClipboardItem({ "text/plain": new Blob([key.value]), "text/html": "<b>Key</b>" })])`],
  ["a promised item", `navigator.clipboard.write([new ClipboardItem({ "text/plain": fetch("/").then(() => key.value) })])`],
  [
    "an item that is read back",
    `const { clipboard } = navigator;
     clipboard.writeText(key.value).then(() => clipboard.read()).then(([item]) => item.getType("text/plain")).then((blob) => blob.text())
       .then((text) => text === key.value || alert("Another text"))`,
  ],
  ["a selected field", `key.select(); document.execCommand("copy")`],
  ["a field that is cut, where that is supported", `key.select(); document.queryCommandSupported("cut") && document.execCommand("cut")`],
  ["a listener", `document.oncopy = (event) => (event.clipboardData.setData("text", key.value), false); document.execCommand("copy")`],
])("a text that is copied by %s is noted whole", async (_, script) => {
  const page = await pressing(`<button id="go">Go</button><input id="key" value="${KEY}" aria-label="Key">`, script);
  expect((await page.press("Go")).notes).toEqual([`A text was copied to the clipboard. "${KEY}"`]);
});

const counting = (last) => ({
  "/": `<p><span id="count">0</span> members</p><script>let n = 0; const timer = setInterval(() => (count.textContent = ++n) >= ${last} && clearInterval(timer), 100)</script>`,
});

test("a figure that counts up is finished, and one that never ends is noted", async () => {
  expect((await openPage(counting(25))).answer).toMatchObject({ markdown: "25 members", notes: [] });
  expect((await openPage(counting(Infinity))).answer.notes).toEqual([expect.stringContaining("still changing")]);
});

test.each(["out.append(word)", "out.textContent += word", "(out.firstChild ?? out.appendChild(new Text())).data += word"])(
  "a text that is typed out by %s is finished",
  async (write) => {
    const { answer } = await openPage(`<p id="out"></p><script>const words = [..."abcdefghijklmnopqrstuvwxyz"];
      const timer = setInterval(() => { const word = words.shift(); word ? ${write} : clearInterval(timer) }, 100)</script>`);
    expect(answer).toMatchObject({ markdown: "abcdefghijklmnopqrstuvwxyz", notes: [] });
  },
);

const BOX = `style="width: 40px; height: 40px"`;
const moving = (end, pace, html) => `<style>@keyframes k { to { ${end} } } .m { animation: k ${pace} infinite }</style>${html}`;

test.each([
  [`<div role="progressbar" ${BOX}></div>`, true],
  ["<progress></progress>", true],
  [`<div class="card-skeleton" ${BOX}></div>`, true],
  [`<div aria-busy="true" ${BOX}></div>`, true],
  [`<mat-spinner style="display: block; height: 40px"></mat-spinner>`, true],
  [`<div role="status" aria-label="Loading" ${BOX}></div>`, true],
  [`<img src="/ajax-loader.gif" width="16" height="16">`, true],
  [moving("transform: rotate(1turn)", "1s linear", `<div class="m" ${BOX}></div>`), true],
  [moving("transform: scale(0)", "1s", `<div class="loader" ${BOX}><div class="m" ${BOX}></div></div>`), true],
  [moving("opacity: 0.5", "2s", `<div class="m" style="height: 20px"></div>`), true],
  [moving("opacity: 0.5", "1s", `<p>${`<i class="m" style="float: left; width: 9px; height: 9px"></i>`.repeat(3)}</p>`), true],
  [moving("opacity: 0.5", "1s", `<div class="m" style="width: 9px; height: 9px"></div> Live`), false],
  [moving("transform: translateY(9px)", "1s", `<div class="m" ${BOX}></div>`), false],
  [moving("transform: rotate(1turn)", "20s linear", `<div class="m" ${BOX}></div>`), false],
  [`<div class="loader" ${BOX}></div>`, false],
  [`<img src="/loading.gif" data-src="/oak.png" width="16" height="16">`, false],
  [`<div role="progressbar" aria-valuenow="40" ${BOX}></div>`, false],
  [`<div class="spinner" hidden ${BOX}></div>`, false],
  [`<div class="spinner"></div>`, false],
  [`<span class="spinner"><input type="number"></span>`, false],
])("whether %s is noted as still loading", async (html, isNoted) => {
  const { answer } = await openPage(`<!doctype html><h1>Orders</h1>${html}<script>0</script>`);
  expect(answer.notes).toEqual(isNoted ? [expect.stringContaining("still loading")] : []);
});

test.each([
  ["a way to sign out in German", `<button>Abmelden</button>`, true],
  ["a way to sign out", `<a href="/logout" hidden>Leave</a>`, true],
  ["panes that fill the screen", `<style>body { overflow: hidden }</style>`, true],
  ["nothing of an application", "", false],
])("main keeps the folders of a page with %s, or not", async (_, sign, keeps) => {
  const { answer } = await openPage({ "/": `${sign}<nav>${FOLDERS}</nav>${PROSE}<footer><a href="/legal">Legal</a></footer>` });
  expect([answer.markdown.includes("Trash"), answer.markdown.includes("Legal")]).toEqual([keeps, false]);
});
