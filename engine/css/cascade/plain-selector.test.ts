import fc from "fast-check";
import { expect, test } from "vitest";
import "../../generated/registry.ts";
import { attachShadowRoot } from "../../dom/shadow-root.ts";
import { filterDescendants } from "../../dom/tree.ts";
import { parseHtmlDocument } from "../../html/parser/parse.ts";
import { compileSelectors } from "../selectors/compile.ts";
import { parseSelectorList } from "../selectors/parse.ts";
import { computed } from "./computed.ts";
import { styleOf } from "./element-style.ts";
import { matchesPlainly, plainFormOf } from "./plain-selector.ts";

const tag = fc.constantFrom(
  ...["<div>", "<div class=a>", "<span class='a b'>", "<span id=x class=b>", "<div data-n=Ab>", "<span data-n>", "</div>", "</span>"],
);
const NAMES = ["div", "span", "*", ".a", ".b", ".a.b", "#x", "#x#x", "div.a", "span#x.b", ".a:first-child"];
const ATTRIBUTES = [
  "[data-n]",
  "[data-n=ab]",
  "[data-n=Ab]",
  "[data-n=ab i]",
  "[data-n^=A]",
  "[data-n$=A]",
  "[data-n*='']",
  "[class*='a ']",
];
const combinator = fc.constantFrom(" ", " ", " > ", " > ", " + ", " ~ ");
const { complex } = fc.letrec((tie) => ({
  compound: fc.oneof(
    { maxDepth: 2 },
    { weight: 3, arbitrary: fc.constantFrom(...NAMES, ...ATTRIBUTES, "[class~=b]", "[class~='a b']") },
    fc
      .tuple(fc.constantFrom(":is", ":not", "span:where"), fc.array(tie("complex"), { minLength: 1, maxLength: 2 }))
      .map(([name, list]) => `${name}(${list})`),
  ),
  complex: fc
    .tuple(tie("compound"), fc.array(fc.tuple(combinator, tie("compound")), { maxLength: 2 }))
    .map((parts) => parts.flat(2).join("")),
}));

test("a plain form passes all that the general matcher does, and if it is exact, nothing else", () => {
  fc.assert(
    fc.property(fc.array(tag, { minLength: 5, maxLength: 30 }), complex, (tags, text) => {
      const elements = filterDescendants(parseHtmlDocument(`<!doctype html>${tags.join("")}`, "https://site.example/"), () => true);
      const [selector] = parseSelectorList(text);
      const [{ plain, isExact }, matches] = [plainFormOf(selector), compileSelectors([selector], "html")];
      for (const element of elements) {
        if (isExact || matches(element)) expect(matchesPlainly(plain, styleOf(element))).toBe(matches(element));
      }
    }),
    { numRuns: 2000 },
  );
});

test.each(["a:hover", "a + b", "[x]", "foreignObject", "#a#b", "|a", ":is(.a .b) .c", "[type=a]"])("%s is not plain", (text) => {
  expect(plainFormOf(parseSelectorList(text)[0]).isExact).toBe(false);
});

test("a sheet's selectors go by the document's own tree, whatever shadow trees it has", () => {
  const html = `<!doctype html><style>.host > b, .near i, .inner u { float: left }</style><p class="near"><i></i></p><p class="host"><b></b><u></u></p>`;
  const document = parseHtmlDocument(html, "https://site.example/");
  attachShadowRoot(document.querySelector(".host"), { mode: "open" }).innerHTML = `<span class="inner"><slot></slot></span>`;
  expect(["i", "b", "u"].map((name) => computed(styleOf(document.querySelector(name)), "float"))).toEqual(["left", "left", "none"]);
});
