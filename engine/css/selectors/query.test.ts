import { expect, test } from "vitest";
import "../../generated/registry.ts";
import { parseHtmlDocument } from "../../html/parser/parse.ts";
import { closestMatch, selectAll } from "./query.ts";

const document = parseHtmlDocument(`<!doctype html><div id=a lang=en-GB><p id=b class="x y:z" title="Hi there"></p><p id=c>t<i id=d></i></p>
  <input id=e type=CHECKBOX checked><x-y id=f></x-y><svg id=g viewBox="0 0 1 1"><linearGradient id="h"/></svg></div>`);
const ids = (selectors, root = document) =>
  selectAll(root, selectors)
    .map((element) => element.attr("id"))
    .join("");

test.each([
  ["#a > p", "bc"],
  ["P.x.y\\:z", "b"],
  ["#b ~ :not(p, svg)", "ef"],
  ["[title='hi THERE' i], [type=checkbox]:checked", "be"],
  ["[title~='']", ""],
  ["p:has(> i), p:has(+ p)", "bc"],
  [":is(#c, :nonsense) :lang(en)", "d"],
  ["#a > :nth-last-child(2n + 1 of p, input)", "be"],
  ["div:has(p i, nav):has(> input ~ svg > *)", "a"],
  [":has(+ p i), :has(+ * + svg)", "be"],
  ["div > :has(~ input + x-y)", "bc"],
  ["p:has(p i), p:has(~ i), div:has(> i), p:has(+ x-y)", ""],
  ["p:empty", "b"],
  [":not(:defined)", "f"],
  ["[viewBox] linearGradient", "h"],
  ["p::before", ""],
  ["[id=d", "d"],
])("%s", (selectors, expected) => expect(ids(selectors)).toBe(expected));

test.each([
  "",
  "p,",
  "> p",
  "p >",
  "#1",
  ".5",
  "p:contains(t)",
  ":first",
  "[a!=b]",
  "[a=1]",
  "p < div",
  "a|p",
  "::nonsense",
  ":nth-child(x)",
  "p:not()",
])("%j is a syntax error", (selectors) => expect(() => ids(selectors)).toThrow(expect.objectContaining({ name: "SyntaxError" })));

test("a selector sees the whole tree, and :scope is where the search starts", () => {
  const paragraph = document.getElementById("c");
  expect([ids("div i", paragraph), ids(":scope > i", paragraph), ids("#c", paragraph)]).toEqual(["d", "d", ""]);
  expect(closestMatch(document.getElementById("d"), ":has(> :scope)")).toBe(paragraph);
});

test("a selector that backtracks without end gives up", () => {
  const deep = parseHtmlDocument(`${"<div>".repeat(200)}<p>`);
  expect(selectAll(deep, `span ${"div ".repeat(30)}p`)).toEqual([]);
});

test("lists that climb within one another are answered in full on a deep page", () => {
  const deep = parseHtmlDocument(`<!doctype html>${"<div>".repeat(100)}<p><b class="top">${"<i>".repeat(9)}`);
  expect(selectAll(deep, `${":is(".repeat(8)}.top${" *)".repeat(8)}`)).toHaveLength(2);
  expect(selectAll(deep, `p:not(${":is(".repeat(8)}.absent${" *)".repeat(8)}, :is(:is(body *) div) > p)`)).toEqual([]);
});
