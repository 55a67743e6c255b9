// Rules that hold only in a container of some size, or within a scope, decide what is read.
import { expect, test } from "vitest";
import { openPage } from "../support.mjs";

const STYLE = `<!doctype html><style>
  .box { container: card / inline-size } .wide { display: none }
  @container (min-width: 600px) { .wide { display: block } .narrow { display: none } }
  @container page (min-width: 1px) { .named { display: none } }
</style>`;
const BOTH = `<p class="wide">Wide</p><p class="narrow">Narrow</p>`;
const box = (width, inner = BOTH) => `<div class="box" style="width: ${width}">${inner}</div>`;

test.each([
  ["a narrow container", box("300px"), "Narrow"],
  ["a wide one", box("700px"), "Wide"],
  ["two, each by its own size", box("25%") + box("75%"), "Narrow\n\nWide"],
  ["the nearest", box("700px", box("50%")), "Narrow"],
  ["none", BOTH, "Narrow"],
  ["none of that name", box("700px", `<p class="named">Kept</p>`), "Kept"],
  ["one in a shadow tree", `<div><template shadowrootmode="open">${STYLE}${box("300px")}</template></div>`, "Narrow"],
])("a container query asks %s", async (_, html, shown) => {
  expect((await openPage(STYLE + html)).answer.markdown).toBe(shown);
});

test("a container that a script widens is measured again", async () => {
  const page = await openPage(
    `${STYLE}${box("300px")}<button onclick="document.querySelector('.box').style.width = '800px'">Widen</button>`,
  );
  const answer = await page.press("Widen");
  expect(answer).toShow("Wide");
  expect(answer).not.toShow("Narrow");
});

test("a scope ends at its limit", async () => {
  const html = `<style>@scope (.a) to (.b) { p { display: none } }</style>
    <p>Outside</p><div class="a"><p>Within</p><div class="b"><p>Below</p><div class="a"><p>Again</p></div></div></div>`;
  expect((await openPage(html)).answer.markdown).toBe("Outside\n\nBelow");
});
