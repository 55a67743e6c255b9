// Rules that hold only in some container, within a scope or by a condition decide what is read.
import { expect, test } from "vitest";
import { inBothEngines } from "../chromium/support.mjs";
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

const TWO = `<div class="outer"><div class="inner"><p class="a">A</p></div><p class="b">B</p></div>`;
const hiding = (selector) => `${selector} { display: none }`;

inBothEngines((open) => {
  const read = async (css, html = TWO) =>
    (await open(`<!doctype html><style>${css}</style>${html}`)).answer.markdown.replaceAll("\n\n", " ");

  test.each([
    ["a query of style", `.inner { --on: 1 } @container style(--on: 1) { ${hiding("p")} }`, "B"],
    ["a query of whether a property is set", `.inner { --on: 1 } @container not style(--on) { ${hiding("p")} }`, "A"],
    ["a query of a range", `.outer { --n: 2 } .inner { --n: 5 } @container style(--n > 3) { ${hiding("p")} }`, "B"],
    [
      "a query of a named container",
      `.outer { container-name: x; --t: a } .inner { --t: b } @container x style(--t: a) { ${hiding(".a")} }`,
      "B",
    ],
    [
      "a query of style and size",
      `.inner { container-type: inline-size; --on: 1 } @container (width > 9px) and style(--on) { ${hiding("p")} }`,
      "B",
    ],
    ["a list of queries", `.inner { --on: 1 } @container none-such (width > 0px), style(--on) { ${hiding("p")} }`, "B"],
    ["a query of what is stuck", `.inner { container-type: scroll-state } @container not scroll-state(stuck: top) { ${hiding("p")} }`, "B"],
    ["if()", `.a { --on: 1 } p { display: if(style(--on: 1): none; media(width > 9px): block; else: none) }`, "B"],
    ["if() with no branch that holds", `p { display: none } .b { display: if(supports(display: odd): none) }`, "B"],
    ["a rule that is supported", `@supports at-rule(@layer) { ${hiding(".a")} } @supports at-rule(@odd) { ${hiding(".b")} }`, "B"],
    ["a query with no space after its and", `@media screen and(min-width: 1px) { ${hiding(".b")} } ${hiding(".a")}`, "B"],
    ["a width with no unit", `@media (min-width: 600) { ${hiding(".b")} } @media (min-width: 0) { ${hiding(".a")} }`, "B"],
    ["the negation of an unknown feature", `@media not (odd: 1) { ${hiding(".b")} } @media (odd: 1) or (hover) { ${hiding(".a")} }`, "B"],
    ["a negation after a type", `@media screen and not (hover) { ${hiding(".b")} } @media not print { ${hiding(".a")} }`, "B"],
    ["revert-layer", `@layer base { ${hiding(".a")} } p { display: revert-layer }`, "B"],
    ["the nearer scope", `@scope (.inner) { p { display: block } } @scope (.outer) { ${hiding("p")} }`, "A"],
    ["a scope's limit", `@scope (.outer) to (.inner) { ${hiding("p")} }`, "A"],
    ["a scope's own children", `@scope (.outer) { ${hiding(":scope > p")} }`, "A"],
    ["a scope within a scope", `@scope (.outer) { @scope (div) { ${hiding("p")} } }`, "B"],
    ["a scope within a rule", `.outer { @scope (div) { ${hiding("p")} } }`, "B"],
  ])("%s decides what is read", async (_, css, shown) => expect(await read(css)).toBe(shown));

  test("a scope with no selector is the parent of its sheet", async () => {
    expect(await read("", `<div><style>@scope { ${hiding("p")} }</style><p>A</p></div>`.repeat(3) + "<p>B</p>")).toBe("B");
  });

  test("a scope begins again below its limit, and follows a change of state", async () => {
    const html = `<label class="s"><input type="checkbox">Hide</label><div class="a"><p>Within</p><div class="b"><p>Below</p><div class="a"><p>Again</p></div></div></div>`;
    const page = await open(`<!doctype html><style>@scope (.s:has(:checked) + .a, .b .a) to (.b) { ${hiding("p")} }</style>${html}`);
    expect(page.answer.markdown).toMatch(/Within\s+Below$/);
    expect((await page.fill({ f1: true })).markdown).toMatch(/\]\s+Below$/);
  });

  test.each([
    ["shows what a closed details element holds", "", "content-visibility: visible", true],
    ["hides what an open one holds", "open", "display: none", false],
  ])("a sheet %s", async (_, state, style, isShown) => {
    const text = await read(
      `details::details-content { ${style} }`,
      `<details ${state}><summary>More</summary>Loose <p>held</p></details>`,
    );
    expect(text.includes("Loose held")).toBe(isShown);
  });
});
