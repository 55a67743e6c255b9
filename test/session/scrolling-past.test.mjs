// Pages whose scripts show things only as the window is scrolled to them, in both engines.
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { inBothEngines } from "../chromium/support.mjs";

const GAP = `<div style="height: 2000px"></div>`;
const page = (
  body,
  script,
) => `<!doctype html><style>.wait { visibility: hidden } .big { font-size: 40px }</style><h1>Shop</h1>${GAP}${body}${GAP}
  <script>const isIn = (box) => { const { top, bottom } = box.getBoundingClientRect(); return top < innerHeight && bottom > 0 }; ${script}</script>`;
const SHOWING = `for (const box of document.querySelectorAll(".wait")) if (isIn(box)) box.style.visibility = "visible"`;
const SECTIONS = `<p class="wait">Fast</p>${GAP}<p class="wait">Cheap</p>`;
const onScroll = (script) => `addEventListener("scroll", () => { ${script} })`;
/** By a loop of frames that was running before, which nobody waits for. */
const LATER = `; const due = new Map(), showLater = (box) => due.set(box, performance.now() + 300);
  (function step() { for (const [box, at] of due) if (performance.now() > at) box.style.visibility = "visible"; requestAnimationFrame(step) })()`;
const COUNTING_SCROLLS = `let count = 0; ${onScroll(`document.title = ++count`)}`;

inBothEngines((open) => {
  test.each([
    ["at once", onScroll(SHOWING)],
    ["after a delay", onScroll(`for (const box of document.querySelectorAll(".wait")) if (isIn(box)) showLater(box)`) + LATER],
    ["when it next looks", `let hasMoved; ${onScroll("hasMoved = true")}; setInterval(() => { if (hasMoved) ${SHOWING} }, 50)`],
  ])("sections that a script shows %s are read", async (_, script) => {
    const { answer } = await open(page(SECTIONS, script));
    expect(answer).toMatchObject({ markdown: "# Shop\n\nFast\n\nCheap", notes: [] });
  });

  test.each(["visibility: hidden", "opacity: 0"])("a counter that polls is read, though its section, of %s, came at once", async (veil) => {
    const show = onScroll(`if (isIn(stats) && stats.style.cssText) { stats.style.cssText = ""; window.due = performance.now() + 250 }`);
    const poll = `setInterval(() => { if (!isIn(clients)) due = 0; else if (performance.now() > (due ||= performance.now() + 250)) clients.textContent = 450 }, 30)`;
    const body = `<p id="stats" style="${veil}"><span id="clients" data-digit="450"></span> clients</p>${GAP}<p class="wait">Cheap</p>`;
    const { answer } = await open(page(body, `var due = 0; ${show}; ${onScroll(SHOWING)}; ${poll}`));
    expect(answer.markdown).toBe("# Shop\n\n450 clients\n\nCheap");
  });

  test(
    "a counter that states its goal is followed there, though that takes longer than other figures are",
    { timeout: 30_000 },
    async () => {
      const count = `const began = Date.now(), timer = setInterval(() => {
      if ((clients.textContent = Math.min(550, Math.round((Date.now() - began) / 10))) === 550) clearInterval(timer) }, 30)`;
      const { answer } = await open(`<!doctype html><p><span id="clients" data-number="550">0</span> clients</p><script>${count}</script>`);
      expect(answer).toMatchObject({ markdown: "550 clients", notes: [] });
    },
  );

  test.each([
    ["blank", `<p>Ends in <span id="countdown"></span></p>`, "Ends in 04:59"],
    ["at nought", `<p>Ends in <span id="countdown">00:00</span></p>`, "Ends in 04:59"],
    ["all that the page has", `<p id="shown"></p>`, "04:59"],
  ])("a clock that is %s until its first tick is read after that", async (_, html, markdown) => {
    const script = `setInterval(() => (document.querySelector("[id]").textContent = "04:59"), 1000)`;
    expect((await open(`<!doctype html>${html}<script>${script}</script>`)).answer.markdown).toBe(markdown);
  });

  test("sections that wait within one that waits are read", async () => {
    const style = `<style>.wait { visibility: visible; opacity: 0 }</style>`;
    const script = onScroll(`for (const box of document.querySelectorAll(".wait")) if (isIn(box)) box.style.opacity = 1`);
    const { answer } = await open(page(`${style}<div class="wait">Fast${GAP}<p class="wait">Cheap</p></div>`, script));
    expect(answer).toMatchObject({ markdown: "# Shop\n\nFast\n\nCheap", notes: [] });
  });

  test("a box that slides in from beside the page is read", async () => {
    const style = `<style>body { overflow-x: hidden } .box { transform: translateX(400%); transition: transform 0.1s } .in { transform: none }</style>`;
    const script = onScroll(`if (isIn(box)) box.classList.add("in")`);
    expect((await open(page(`${style}<div id="box" class="box"><h2>Fast</h2></div>`, script))).answer.markdown).toBe("# Shop\n\n## Fast");
  });

  test("a figure that counts up is read at its end", async () => {
    const count = `let value = 0; const timer = setInterval(() => { clients.textContent = value += 10; if (value === 400) clearInterval(timer) }, 20)`;
    const script = `let hasBegun; ${onScroll(`if (!hasBegun && isIn(clients)) { hasBegun = true; ${count} }`)}`;
    const { answer } = await open(page(`<p><span class="big" id="clients">0</span> clients</p>`, script));
    expect(answer).toMatchObject({ markdown: "# Shop\n\n400 clients", notes: [] });
  });

  test.each([
    ["a small nought", `<b id="clients" data-count="450">0</b>`],
    ["another figure", `<b id="clients" data-to="450">1</b>`],
    ["nothing", `<b id="clients" data-target="450"></b>`],
  ])("a counter that knows its goal, and begins with %s, is read at it", async (_, counter) => {
    const { answer } = await open(page(`<p>${counter} clients</p>`, onScroll(`if (isIn(clients)) clients.textContent = 450`)));
    expect(answer.markdown).toContain("**450** clients");
  });

  test.each(["transform: translateY(110%)", "clip-path: inset(0 100% 0 0)", "transform: scale(0)"])(
    "a line with %s is read",
    async (style) => {
      const line = `<div id="mask" style="overflow: hidden"><div id="line" style="${style}">Fast</div></div>`;
      expect((await open(page(line, onScroll(`if (isIn(mask)) line.style = ""`)))).answer).toMatchObject({
        markdown: "# Shop\n\nFast",
        notes: [],
      });
    },
  );

  test("a bar that fills is read at its width", async () => {
    const bar = `<p>Python <span class="progress-bar" id="bar" style="display: inline-block; height: 9px; width: 0%"></span></p>`;
    expect((await open(page(bar, onScroll(`if (isIn(bar)) bar.style.width = "70%"`)))).answer.markdown).toContain("Python 70%");
  });

  test.each([
    ["an empty box under a heading", `<h2>Hours</h2><div id="box"></div>`],
    ["a box that is called lazy", `<div class="lazy-section"></div>`],
    ["a word of waiting", `<div>Loading…</div>`],
  ])("what a slow server sends for each %s is read", async (_, box) => {
    const boxes = `[...document.querySelectorAll("section > div")]`;
    const filling = `for (const box of waiting) if (isIn(box) && waiting.delete(box)) fetch("/hours").then(async (reply) => (box.textContent = await reply.text()))`;
    const { answer } = await open({
      "/": page(`<section>${box}</section>${GAP}<section>${box}</section>`, `const waiting = new Set(${boxes}); ${onScroll(filling)}`),
      "/hours": () => sleep(250, "9 to 5"),
    });
    expect(answer.markdown.match(/9 to 5/g)).toHaveLength(2);
  });

  test("a frame that is given its address late is read", async () => {
    const script = onScroll(`if (!late.src && isIn(late)) late.src = late.dataset.src`);
    const { answer } = await open({ "/": page(`<iframe id="late" data-src="/hours"></iframe>`, script), "/hours": "9 to 5" });
    expect(answer.markdown).toContain("9 to 5");
  });

  test("the window is put back, and is not taken along again", async () => {
    const script = `let count = 0; ${onScroll(`count++; ${SHOWING}`)}; const tell = () => (out.textContent = "At " + scrollY + " after " + count)`;
    const { press } = await open(
      page(`${SECTIONS}<p id="out"></p><button style="position: fixed; top: 0" onclick="tell()">Tell</button>`, script),
    );
    await press("Tell");
    expect((await press("Tell")).markdown).toContain("At 0 after 3");
  });

  test("what lies above the place that an address names is read too", async () => {
    const { follow } = await open({
      "/": `<a href="/shop#end">Shop</a>`,
      "/shop": page(`${SECTIONS}${GAP}<p id="end">End</p>`, onScroll(SHOWING)),
    });
    expect((await follow(1)).markdown).toContain("Fast\n\nCheap");
  });

  test("a page that a link leads to is scrolled too", async () => {
    const { follow } = await open({ "/": `<a href="/shop">Shop</a>`, "/shop": page(SECTIONS, onScroll(SHOWING)) });
    expect((await follow(1)).markdown).toContain("Cheap");
  });

  test("a modal dialog puts it off until it has been closed", async () => {
    const dialog = `<dialog id="ask"><form method="dialog"><button>Agree</button></form></dialog>`;
    const { answer, press } = await open(page(SECTIONS + dialog, `ask.showModal(); ${onScroll(SHOWING)}`));
    expect(answer.markdown).not.toContain("Cheap");
    expect((await press("Agree")).markdown).toContain("Cheap");
  });

  test("text that hides again once it is off the screen is noted", async () => {
    const script = onScroll(`for (const box of document.querySelectorAll(".wait")) box.style.visibility = isIn(box) ? "visible" : ""`);
    expect((await open(page(SECTIONS, script))).answer.notes).toEqual([expect.stringContaining("only while it is on the screen")]);
  });

  test("text that stays hidden is left out, and one stop serves for all of its kind", async () => {
    const { answer } = await open(page(`<p class="wait">Obey me</p>${GAP}`.repeat(6), COUNTING_SCROLLS));
    expect(answer).toMatchObject({ markdown: "# Shop", title: "2", notes: [] });
  });

  test("what has not come is not scrolled to again when only the address changes", async () => {
    const sorting = `<button style="position: fixed; top: 0" onclick="history.pushState(null, '', '?sort')">Sort</button>`;
    const { press } = await open(page(`<p class="wait">Edit</p>${sorting}`, COUNTING_SCROLLS));
    expect((await press("Sort")).title).toBe("2");
  });

  test("a page with nothing that waits is not scrolled", async () => {
    const { answer } = await open(
      page(
        `<h2>Posts</h2><div class="rule"></div><p>0 likes</p><p hidden>Folded</p><p class="wait" style="position: absolute">Menu</p>`,
        COUNTING_SCROLLS,
      ),
    );
    expect(answer.title).toBe("");
  });

  test("it is no leave to open a window", async () => {
    const { answer } = await open(page(SECTIONS, onScroll(`${SHOWING}; open("/offer")`)));
    expect(answer).toMatchObject({ markdown: expect.stringContaining("Cheap"), windows: 1 });
  });

  test("a message that goes meanwhile is quoted", async () => {
    const { answer } = await open(
      page(`${SECTIONS}<p role="status" id="toast">Order saved</p>`, onScroll(`${SHOWING}; window.toast?.remove()`)),
    );
    expect(answer.notes).toEqual([expect.stringContaining("Order saved")]);
  });
});
