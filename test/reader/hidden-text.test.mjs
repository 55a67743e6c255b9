// What the page hides is in no view, and what it shows is kept.
import { expect, test } from "vitest";
import { openPage } from "../support.mjs";

const styled = (css, html) => `<style>${css}</style>${html}`;

// Each word `seen1`, `seen2`… of the page is shown, and the word `ghost` is in no view.
test.each([
  [
    "the hidden attribute",
    `<p hidden>ghost</p><div hidden><a href="/x">ghost</a><input aria-label="ghost"></div><p hidden style="display:block">seen1</p>`,
  ],
  [
    "markup that is never drawn",
    `<!-- ghost --><template><p>ghost</p></template><script type="text/plain">ghost</script><style>.ghost{}</style>`,
  ],
  ["inline style", `<p style="color:red; DISPLAY : None">ghost</p><p style="display:none;display:block">seen1</p>`],
  [
    "visibility, which a child can undo",
    `<div style="visibility:hidden">ghost <b>ghost</b> <span style="visibility:visible">seen1</span></div>`,
  ],
  [
    "a style element",
    styled(
      `.a > p, #b + p, [data-x="1"] { display: none }`,
      `<div class="a"><p>ghost</p><div><p>seen1</p></div></div><p id="b">seen2</p><p>ghost</p><p data-x="1">ghost</p>`,
    ),
  ],
  [
    "a linked sheet",
    {
      "/": `<link rel="stylesheet" href="/a.css"><link rel="stylesheet" media="print" href="/b.css"><p class="a">ghost</p><p class="b">seen1</p>`,
      "/a.css": ".a{display:none}",
      "/b.css": ".b{display:none}",
    },
  ],
  [
    "@import, relative to its sheet",
    {
      "/": `<link rel="stylesheet" href="/css/a.css"><p class="a">ghost</p>`,
      "/css/a.css": `@import url("more/b.css");`,
      "/css/more/b.css": ".a{display:none}",
    },
  ],
  [
    "@media, on a desktop screen",
    styled(
      `@media print { .a { display: none } } @media screen and (min-width: 700px) { .b { display: none } } @media (max-width: 500px) { .c { display: none } }`,
      `<p class="a">seen1</p><p class="b">ghost</p><p class="c">seen2</p>`,
    ),
  ],
  [
    "specificity and order",
    styled(
      `#a { display: block } #b { display: none } .x { display: none } p.y { display: block } .z { display: none } .z { display: block }`,
      `<p id="a" class="x">seen1</p><p id="b" class="y">ghost</p><p class="z">seen2</p><p class="x" style="display:block">seen3</p>`,
    ),
  ],
  ["!important", styled(`.a { display: none !important } #a { display: block }`, `<p id="a" class="a" style="display:block">ghost</p>`)],
  [
    "@layer",
    styled(
      `@layer base, utilities; @layer utilities { .a { display: none } #c { display: none } } @layer base { #a { display: block } } .c { display: block }`,
      `<p id="a" class="a">ghost</p><p id="c" class="c">seen1</p>`,
    ),
  ],
  [
    "nesting",
    styled(
      `.card { color: red; .a { display: none } &.shut > p { display: none } }`,
      `<div class="card"><p class="a">ghost</p><p>seen1</p></div><div class="card shut"><p>ghost</p></div><p class="a">seen2</p>`,
    ),
  ],
  [
    "closed details",
    `<details><summary>seen1</summary>ghost<p>ghost</p></details><details open><summary>seen2</summary><p>seen3</p></details>`,
  ],
  ["a closed dialog", `<dialog><p>ghost</p></dialog><dialog open><p>seen1</p></dialog>`],
  [
    "an author's display beats the hidden attribute",
    `<style>.on { display: block }</style><p class="on" hidden>seen1</p><p hidden>ghost</p>`,
  ],
])("%s", async (_, row) => {
  const routes = typeof row === "string" ? { "/": row } : row;
  const page = await openPage({ ...routes, "/": `${routes["/"]}<p>seen0</p>` });
  const seen = ["seen0", ...(routes["/"].match(/seen\d/g) ?? [])];
  for (const view of ["main", "full", "article"]) {
    const answer = await page.read({ view });
    if (view !== "article") expect(answer).toShow(...seen);
    expect(JSON.stringify(answer)).not.toContain("ghost");
  }
});

test("pressing a summary opens its details", async () => {
  const page = await openPage(`<details><summary>Shipping</summary><p>Three days</p></details>`);
  expect(page.answer).not.toShow("Three days");
  expect(await page.press("Shipping")).toShow("Three days");
});
