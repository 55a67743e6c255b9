import fc from "fast-check";
import { expect, test } from "vitest";
import "../../generated/registry.ts";
import { parseHtmlDocument } from "../../html/parser/parse.ts";
import { computedByName } from "../cascade/computed.ts";
import { styleOf } from "../cascade/element-style.ts";
import { supportsCondition } from "../conditions/supports.ts";
import { PROPERTIES } from "../properties/table.ts";

function styled(declarations, outer = "") {
  const document = parseHtmlDocument("<!doctype html><div><b></b></div>", "https://site.example/");
  const parent = document.documentElement.lastChild.firstChild;
  parent.setAttribute("style", outer);
  parent.firstChild.setAttribute("style", declarations);
  return (property) => computedByName(styleOf(parent.firstChild), property);
}

// The expected values are Chromium's.
test.each([
  ["flex: 0 0 200px", "flex-basis", "200px"],
  ["flex: 2", "flex", "2 1 0%"],
  ["background: orange url(a.png) no-repeat", "background-color", "rgb(255, 165, 0)"],
  ["font: italic 700 12pt/2 serif", "font-size", "16px"],
  ["margin: 1px 2px 3px", "margin-left", "2px"],
  ["margin-inline: 4px 5px", "margin-right", "5px"],
  ["border: thin solid", "border-top-width", "1px"],
  ["border-width: 5px", "border-top-width", "0px"],
  ["grid-area: 1 / 2 / span 3", "grid-row-end", "span 3"],
  ["overflow-x: hidden", "overflow-y", "auto"],
  ["width: calc(2em + 1in / 2)", "width", "80px"],
  ["width: clamp(1px, 50vw, 100px)", "width", "100px"],
  ["width: 3px; width: banana", "width", "3px"],
  ["--a: 2px; --b: var(--a) 3px; padding: var(--b)", "padding-left", "3px"],
  ["--a: var(--b); --b: var(--a); top: var(--a, 7px)", "top", "7px"],
  ["--a: red; width: 3px; width: var(--a)", "width", "auto"],
  ["color: hsl(120 100% 25% / 50%)", "color", "rgba(0, 128, 0, 0.5)"],
  ["color: #f00; border-color: currentcolor", "border-left-color", "rgb(255, 0, 0)"],
  ["opacity: 150%", "opacity", "1"],
])("%s gives %s its value", (declarations, property, expected) => {
  expect(styled(declarations)(property)).toBe(expected);
});

test("an em is the parent's in a font size, and the element's own elsewhere", () => {
  const valueOf = styled("font-size: 2em; width: 2em", "font-size: 10px");
  expect([valueOf("font-size"), valueOf("width")]).toEqual(["20px", "40px"]);
});

test.each([
  ["(display: grid)", true],
  ["(width: banana)", false],
  ["(width: var(--x))", true],
  ["(nonsense: 1)", false],
  ["not (color: 12px)", true],
])("@supports %s is %s", (condition, expected) => expect(supportsCondition(condition)).toBe(expected));

test("variables that double each other do not grow without bound", () => {
  const doubling = Array.from({ length: 60 }, (_, at) => `--v${at + 1}: var(--v${at}) var(--v${at});`).join("");
  expect(styled(`--v0: word; ${doubling}`)("--v60")).toBe("");
});

test("no declaration makes a value throw, or come to NaN", () => {
  const pieces = `0 -1 1e999 5px 50% 2em 1fr auto none inherit revert red #fff span solid "a" , / * + ( ) [ ] calc( min( rgb( repeat( var(--x) var(--y, url( \\ !`;
  const value = fc.array(fc.constantFrom(...pieces.split(" ")), { maxLength: 8 }).map((list) => list.join(" "));
  const property = fc.property(fc.constantFrom(...PROPERTIES.keys()), value, value, (name, written, variable) => {
    expect(styled(`${name}: ${written}`, `--x: ${variable}`)(name)).not.toContain("NaN");
  });
  fc.assert(property, { seed: 14, numRuns: 3000 });
});
