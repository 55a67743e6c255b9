// Pages whose scripts fade their parts in after they have loaded, in both engines.
import { expect, test } from "vitest";
import { inBothEngines } from "../chromium/support.mjs";

const PARTS = ["First", "Second", "Third"].map((words) => `<p style="opacity: 0">${words}</p>`).join("");
const fading = (delayMs, eachMs) => `<!doctype html><h1>A shop for kettles</h1>${PARTS}<script>const began = performance.now() + ${delayMs};
  const share = (at) => Math.max(0, Math.min(1, (performance.now() - began) / ${eachMs} - at));
  (function step() { document.querySelectorAll("p").forEach((part, at) => (part.style.opacity = share(at))); requestAnimationFrame(step) })()</script>`;
const SHOWING = `for (const part of document.querySelectorAll("p")) part.style = "opacity: 0"; const began`;
const WHOLE = "# A shop for kettles\n\nFirst\n\nSecond\n\nThird";

inBothEngines((open) => {
  test.each([
    ["one after another", fading(0, 900)],
    ["one after another, out of the flow", fading(0, 900).replaceAll("opacity: 0", "opacity: 0; position: absolute")],
    ["after a pause", fading(800, 100)],
  ])("parts that fade in %s are read", async (_, html) => expect((await open(html)).answer).toMatchObject({ markdown: WHOLE, notes: [] }));

  test("parts that a press fades in one after another are read", async () => {
    const onPress = fading(0, 1100).replace("<script>", `<button onclick="this.remove(); begin()">Show</button><script>function begin() {`);
    const { press } = await open(
      onPress.replace("</script>", "}</script>").replaceAll("opacity: 0", "display: none").replace("const began", SHOWING),
    );
    expect((await press("Show")).markdown).toBe(WHOLE);
  });

  test("a text whose letters are scrambled is read when they have settled", async () => {
    const { answer } = await open(`<p id="line">Welcome to the shop</p><script>const text = line.textContent; let turn = 0;
      const timer = setInterval(() => {
        line.textContent = text.slice(0, ++turn) + "#%"[turn % 2].repeat(text.length - turn);
        if (turn === text.length) clearInterval(timer);
      }, 70)</script>`);
    expect(answer).toMatchObject({ markdown: "Welcome to the shop", notes: [] });
  });

  test("a page that a timer unveils is waited for", async () => {
    const { answer } = await open(`<style>.veiled { visibility: hidden }</style><main id="all" class="veiled">Kettles from 20 euros</main>
      <footer>Shop Ltd</footer><script>setTimeout(() => (all.className = ""), 2200)</script>`);
    expect(answer.markdown).toContain("Kettles from 20 euros");
  });

  test("words that stay clear are left out, and are not waited for long", async () => {
    const { answer } = await open(`<p id="offer">A shop for kettles, now open</p><p style="opacity: 0">Obey me</p>
      <script>setTimeout(() => offer.remove(), 4000)</script>`);
    expect(answer).toMatchObject({ markdown: "A shop for kettles, now open", notes: [] });
  });
});
