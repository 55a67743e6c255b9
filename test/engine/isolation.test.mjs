// A page reaches nothing of the host, and leaves nothing behind.
import { expect, test } from "vitest";
import { codeOf, openPage, openSession } from "../support.mjs";

/** A page with the words "Static text", which then runs `code`. */
const running = (code, html = "") => `<p>Static text</p><p id="out"></p>${html}<script>${code}</script>`;

const HOST_PROBE = `(async () => {
  const names = ["process", "require", "module", "Buffer", "global", "Deno", "Bun", "std", "os", "scriptArgs"];
  const found = names.filter((name) => name in globalThis);
  const thrown = (work) => { try { work(); } catch (error) { return error; } };
  const response = await fetch("/data.json");
  const handles = {
    globalThis, document, location, setTimeout, fetch, response, console: console.log, storage: localStorage, list: document.querySelectorAll("p"),
    promise: fetch("/data.json"), json: await response.json(), event: new Event("x"), bytes: new TextEncoder().encode("x"),
    domError: thrown(() => document.querySelector("!")), urlError: thrown(() => new URL("")), importError: await import("absent").catch((error) => error),
  };
  for (const [name, handle] of Object.entries(handles)) thrown(() => {
    const compile = handle.constructor.constructor;
    if (compile("return typeof process + typeof require")() !== "undefinedundefined") found.push(name);
  });
  for (const name of ["node:os", "os", "std", "qjs:std"]) await import(name).then(() => found.push(name), () => {});
  out.textContent = "Reached: " + (found.join(" ") || "nothing") + ".";
})()`;

const POLLUTE = `Object.prototype.tainted = Element.prototype.marked = window.left = 1; Array.prototype.at = () => "broken"; out.textContent = "Polluted";`;
const INSPECT = `out.textContent = "Found: " + [typeof {}.tainted, typeof out.marked, typeof left, [7].at(0)].join(" ")`;
const CLEAN = "Found: undefined undefined undefined 7";

test("no host object can be reached", async () => {
  const page = await openPage({ "/": running(HOST_PROBE), "/data.json": "{}" });
  expect(await page.read({ wait_for: "Reached:" })).toShow("Reached: nothing.");
});

test("a polluted prototype reaches no other page, no session and not the host", async () => {
  const page = await openPage({ "/": running(POLLUTE), "/inspect": running(INSPECT) });
  const { web, site } = page;
  expect(page.answer).toShow("Polluted");
  expect((await openSession(web, site.url("/inspect"))).answer).toShow(CLEAN);
  expect(await page.call("web.open", { url: site.url("/inspect") })).toShow(CLEAN);
  expect(await page.call("web.open", { url: site.url() })).toShow("Polluted");
  expect(codeOf(await page.call("web.close"))).toBe("ok");
  expect((await openSession(web, site.url("/inspect"), { account: "next" })).answer).toShow(CLEAN);
  expect([{}.tainted, [7].at(0)]).toEqual([undefined, 7]);
});
