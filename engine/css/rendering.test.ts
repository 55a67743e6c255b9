import fc from "fast-check";
import { expect, test } from "vitest";
import "../generated/registry.ts";
import { filterDescendants } from "../dom/tree.ts";
import { parseHtmlDocument } from "../html/parser/parse.ts";
import { computedValue, isRendered } from "./rendering.ts";

const parse = (css, html = `<div class="a"><p id="t" class="b">x</p></div>`) =>
  parseHtmlDocument(`<!doctype html><style>${css}</style>${html}`);

test.each([
  ["p { display: flex; display: -ms-flexbox }", "display", "flex"],
  ["p, :nonsense { display: none }", "display", "block"],
  [`a { content: "}" } /* } */ p { background: url(a'b); display: none }`, "display", "none"],
  ["@layer x, y; @layer y { p { top: 1px !important } } @layer x { p { top: 2px !important } } p { top: 3px !important }", "top", "2px"],
  ["@layer x { #t { top: 1px } } p { top: 2px }", "top", "2px"],
  [".a { & > .b { @media (400px < width <= 90em) { top: 1px } } }", "top", "1px"],
  ["@media not all and (min-width: 640px) { p { top: 1px } }", "top", "auto"],
  ["@supports (display: grid) and (not (nonsense: 1)) { p { top: 1px } }", "top", "1px"],
  [".a { --gap: 4px 8px } p { margin: var(--none, var(--gap)) }", "margin-left", "8px"],
  ["p { --a: var(--b); --b: var(--a); top: var(--a, 1px) }", "top", "1px"],
  [".a { font-size: 20px } p { font-size: 50%; width: calc(2em * 3 + 1px) }", "width", "61px"],
  [".a { color: #f00 } p { border: 1px solid }", "border-top-color", "rgb(255, 0, 0)"],
  ["p { transition: opacity 150ms ease, top 1s }", "transition-duration", "0.15s, 1s"],
  ["p { display: inline } #t { display: revert }", "display", "block"],
  [".a { display: flex } p { display: inline }", "display", "block"],
])("%s", (css, property, value) => expect(computedValue(parse(css).getElementById("t"), property)).toBe(value));

test("shadow trees keep their rules, but for :host, ::slotted and ::part", () => {
  const shadow = `<style>:host(.on) { top: 1px; left: 1px } :host > b { top: 2px } ::slotted(i) { top: 3px } u { top: 9px }</style><b part="p"></b><slot></slot>`;
  const document = parse(
    "div { left: 4px } b { top: 9px } ::part(p) { left: 5px }",
    `<div class="on"><template shadowrootmode="open">${shadow}</template><i></i><u></u></div>`,
  );
  const host = document.bodyElement.firstChild;
  const places = [host, host.attachedShadow.children.item(1), host.firstChild, host.lastChild].map(
    (each) => `${computedValue(each, "top")} ${computedValue(each, "left")}`,
  );
  expect(places).toEqual(["1px 4px", "2px 5px", "3px auto", "auto auto"]);
});

test("after any changes, remembered styles are those of a fresh copy of the page", () => {
  const css =
    ".a + div, .b > :first-child, div:has(> .c), .a .b .c, .c ~ :nth-child(3), .b:empty { display: none } .c { visibility: hidden }";
  const states = (document) =>
    filterDescendants(document.bodyElement, () => true).map((each) => `${isRendered(each)} ${computedValue(each, "visibility")}`);
  const change = fc.tuple(fc.nat(8), fc.oneof(fc.constantFrom("a", "b", "c", ""), fc.nat(8)));
  fc.assert(
    fc.property(fc.array(change), (changes) => {
      const document = parse(css, "<div><div><div></div></div><div></div></div>".repeat(2) + "<div></div>");
      const elements = filterDescendants(document.bodyElement, () => true);
      for (const [index, how] of changes) {
        states(document);
        if (typeof how === "string") elements[index].setAttr("class", how);
        else if (!elements[index].contains(elements[how])) elements[how].prepend(elements[index]);
      }
      const fresh = parse(css, "<body>");
      fresh.bodyElement.replaceChildren(...document.bodyElement.cloneNode(true).children.members());
      expect(states(document)).toEqual(states(fresh));
    }),
  );
});

test("any text is a style sheet", () => {
  const pieces = [
    ..."{}()[];:,\"'\\&*>+~ .#@!",
    "p",
    ".b",
    "/*",
    "*/",
    "@media ",
    "@layer ",
    "@import ",
    "@supports ",
    "@scope ",
    ":is(",
    ":has(",
    ":nth-child(",
    "::slotted(",
  ];
  const values = [
    "display:",
    "margin:",
    "font:",
    "transition:",
    "--x:",
    "var(--x",
    "calc(",
    "url(",
    "none",
    "1em",
    "inherit",
    "!important",
    "p{",
    "constructor",
    "__proto__",
  ];
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...pieces, ...values), size: "medium" }), (css) => {
      const element = parse(`p{${css}`).getElementById("t");
      element.setAttr("style", css);
      for (const property of ["display", "margin", "font-size", "transition-delay", "--x"])
        expect(computedValue(element, property)).toBeTypeOf("string");
    }),
    { numRuns: 500 },
  );
});
