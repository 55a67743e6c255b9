import { expect } from "vitest";
import { openPage } from "./support.mjs";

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
