// Pages that change by themselves.
import { expect, test } from "vitest";
import { codeOf, openPage } from "../support.mjs";

const POLLING = `<p id="state"></p><script>setInterval(async () => (state.textContent = await (await fetch("/state.txt")).text()), 200)</script>`;

test("wait_for waits for a text", async () => {
  let polls = 0,
    last = Infinity;
  const page = await openPage({ "/": POLLING, "/state.txt": () => (++polls > last ? "Shipped" : "Queued") });
  last = polls + 5;
  expect(await page.read({ wait_for: "Shipped" })).toShow("Shipped");
});

test.each([
  [
    "a polling page settles",
    `(async function poll() { state.textContent = await (await fetch("/state.txt")).text(); setTimeout(poll, 100); })()`,
  ],
  [
    "a page whose intervals come faster than they can be run settles",
    `const work = () => { for (const end = Date.now() + 30; Date.now() < end; ); state.textContent = "Running" }; setInterval(work, 5); setInterval(work, 5)`,
  ],
  ["an animating page settles", `let n = 0; (function draw() { state.textContent = "Running " + n++; requestAnimationFrame(draw); })()`],
])("%s", async (_, script) => {
  // Were the page waited for, the call would outlast the test.
  const routes = { "/": `<p id="state"></p><script>${script}</script>`, "/state.txt": "Running" };
  expect((await openPage(routes, { limits: { callMs: 600_000 } })).answer).toShow("Running");
});

/**
 * A list of "Delete A", "Delete B" and "Delete C" runs `change` after it was read.
 * Pressing the number that B had must then delete B, or fail with stale_number and delete nothing.
 */
test.each([
  ["a number survives an insertion above it", `list.prepend(item("Z"))`],
  ["a number whose control is gone", `list.children[1].remove()`],
  ["a number after the list is rebuilt", `list.replaceChildren(item("C"), item("A"), item("B"))`],
])("%s", async (_, change) => {
  let go = false;
  const page = await openPage({
    "/": `<div id="list"></div><p id="state"></p><script>
      const list = document.getElementById("list");
      const label = (button, name) => Object.assign(button, { value: name, textContent: "Delete " + name });
      const item = (name) => label(Object.assign(document.createElement("button"), { onclick() { fetch("/delete?" + this.value); } }), name);
      list.append(item("A"), item("B"), item("C"));
      const poll = setInterval(async () => {
        if ((await (await fetch("/go")).text()).endsWith("no") || window.changed) return;
        window.changed = true;
        clearInterval(poll);
        ${change};
        document.getElementById("state").textContent = "List changed";
        fetch("/changed");
      }, 200);</script>`,
    "/go": () => (go ? "yes" : "no"),
    "*": "",
  });
  const number = 2;
  go = true;
  await expect.poll(() => page.site.saw("/changed")).toHaveLength(1);
  const answer = await page.call("web.fill", { submit: number });
  if (answer.ok) await expect.poll(() => page.site.saw("/delete")).toHaveLength(1);
  else expect(codeOf(answer)).toBe("stale_number");
  expect(await page.read({ wait_for: "List changed" })).toShow("List changed");
  expect(page.site.saw("/delete").map(({ query }) => query)).toEqual(answer.ok ? ["B"] : []);
});

test("a loader that takes a few long steps through timers is waited for", async () => {
  const script = `(function step(depth) {
    if (depth === 7) for (const end = Date.now() + 500; Date.now() < end; );
    if (depth < 9) setTimeout(step, 1, depth + 1);
    else state.textContent = "Loaded";
  })(0)`;
  expect((await openPage({ "/": `<p id="state"></p><script>${script}</script>` })).answer).toShow("Loaded");
});

test.each([1000, 1500])("a search that waits %i ms for the next key is in the answer", async (ms) => {
  const { fill } = await openPage(`<input aria-label="Search" id="box"><p id="found"></p><script>let timer;
    box.oninput = () => (clearTimeout(timer), (timer = setTimeout(() => found.append("Found " + box.value), ${ms})))</script>`);
  expect(await fill({ Search: "kettle" })).toShow("Found kettle");
});
