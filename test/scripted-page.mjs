import { expect } from "vitest";
import { plain } from "./notation.mjs";
import { openPage, serve } from "./support.mjs";

const PRELUDE = `const $ = (selector) => document.querySelector(selector);
  const nextTask = () => new Promise((resolve) => setTimeout(resolve));
  const thrownBy = (work) => { try { work(); } catch (error) { return error.name; } };
  let logCount = 0;
  const log = (value) => void fetch("/log", { method: "POST", body: JSON.stringify([logCount++, value]) });
  const listen = (target, types, hear = (event) => log(event.type)) =>
    types.split(" ").forEach((type) => target.addEventListener(type, hear, true));`;

/** Opens a page of `html` that runs `script`, with `$`, `nextTask`, `thrownBy`, `listen` and `log` in scope. `logged()` gives what it has logged. */
export async function openWith(html, script = "", routes = {}) {
  const page = await openPage({
    "/": `<!doctype html><body>${html}<script>${PRELUDE} ${script}</script>`,
    "*": "<p>Received</p>",
    ...routes,
  });
  const entries = () => page.site.saw("/log").map(({ body }) => JSON.parse(body));
  return {
    ...page,
    logged: () =>
      entries()
        .sort(([a], [b]) => a - b)
        .map(([, value]) => value),
  };
}

/** For `test.each` over `[name, html, script, expected, routes?]`, where the script is the body of an async function. */
export async function expectResult(_name, html, script, expected, routes) {
  const { logged } = await openWith(html, `onload = () => (async () => { ${script} })().catch(String).then(log);`, routes);
  expect(logged()).toEqual([expected]);
}

/** Gives a page `$`, and a `log` that writes into the page, ahead of its own markup. The height is fixed so that logging moves nothing. */
export const LOG = `<!doctype html><p id="out" style="height: 4em"></p><script>{
  const out = document.getElementById("out"), items = [];
  window.log = (...more) => { items.push(...more.map(String)); out.textContent = "LOG " + items.join(", ") + " END"; };
  window.$ = (selector) => document.querySelector(selector);
}</script>`;

export const logOf = (answer) => plain(answer.markdown).match(/LOG (.*) END/)?.[1];

/**
 * For `test.each` over `[name, { html, script, routes, other, act, logs }]`, where it matters that the work is done by the time of the answer.
 * After `act(page)`, the latest answer must show `logs`. `other` are the routes of a second origin, which the script knows as OTHER.
 */
export async function expectLog(_name, { html = "", script = "", routes, other, act, logs }) {
  const origin = other ? `const OTHER = "${(await serve(other)).url("")}";` : "";
  const page = await openPage({ ...routes, "/": `${LOG}${html}<script>${origin}${script}</script>` });
  await act?.(page);
  expect(logOf(page.answer)).toBe(logs);
}
