import fc from "fast-check";
import { expect, test } from "vitest";
import "../../generated/registry.ts";
import { filterDescendants } from "../../dom/tree.ts";
import { parseHtmlDocument } from "../../html/parser/parse.ts";
import { compileSelectors } from "../selectors/compile.ts";
import { parseSelectorList } from "../selectors/parse.ts";
import { styleOf } from "./element-style.ts";
import { matchesPlainly, plainFormOf } from "./plain-selector.ts";

const tag = fc.constantFrom("<div>", "<div class=a>", "<span class='a b'>", "<span id=x class=b>", "</div>", "</span>");
const compound = fc.constantFrom("div", "span", "*", ".a", ".b", ".a.b", "#x", "div.a", "span#x.b", ".a:first-child", ":not(.b)");
const step = fc.tuple(fc.constantFrom(" ", " ", " > ", " > ", " + ", " ~ "), compound).map((parts) => parts.join(""));

test("a plain form passes all that the general matcher does, and if it is exact, nothing else", () => {
  fc.assert(
    fc.property(fc.array(tag, { minLength: 5, maxLength: 30 }), compound, fc.array(step, { maxLength: 4 }), (tags, first, steps) => {
      const elements = filterDescendants(parseHtmlDocument(`<!doctype html>${tags.join("")}`, "https://site.example/"), () => true);
      const [selector] = parseSelectorList(first + steps.join(""));
      const [{ plain, isExact }, matches] = [plainFormOf(selector), compileSelectors([selector], "html")];
      for (const element of elements) {
        if (isExact || matches(element)) expect(matchesPlainly(plain, styleOf(element))).toBe(matches(element));
      }
    }),
    { numRuns: 1000 },
  );
});

test.each(["a:hover", "a + b", "[x]", "foreignObject", "#a#b", "|a"])("%s is not plain", (text) => {
  expect(plainFormOf(parseSelectorList(text)[0]).isExact).toBe(false);
});
