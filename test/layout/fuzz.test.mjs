import fc from "fast-check";
import { expect, test } from "vitest";
import { filterDescendants } from "../../engine/dom/tree.ts";
import { boxesAt } from "../../engine/layout/view/hit-testing.ts";
import { documentAreaOf, scrollableAreaOf } from "../../engine/layout/view/overflow.ts";
import { documentOf, placeOf, treeOf } from "./boxes.mjs";

const numRuns = Number(process.env.RUNS ?? 150);
const MAX_ELEMENTS = 14;

const USUAL = { lengths: ["0", "7px", "40px", "300px", "50%", "120%", "2em", "calc(50% - 9px)"], counts: ["1", "2", "3"] };
const HOSTILE = {
  lengths: [...USUAL.lengths, "-30px", "1e30px", "-1e30px", "1e30%", "1e-30px", "calc(infinity * 1px)", "calc(NaN * 1%)"],
  counts: [...USUAL.counts, "0", "-1", "1000", "99999999999"],
};

/** In a value, L stands for a length and N for a count. */
const VALUES = {
  "width|height|min-width|min-height|max-width|max-height|flex-basis": "L|L|min-content|max-content|fit-content|stretch",
  "margin|margin-top|margin-left|top|left|bottom|inset": "L|L|auto",
  "padding|gap|font-size|line-height|text-indent|letter-spacing|vertical-align|border-spacing": "L",
  border: "L solid",
  position: "absolute|relative|fixed|sticky",
  "float|clear": "left|right",
  overflow: "hidden|auto|clip",
  "box-sizing": "border-box",
  "aspect-ratio": "N / N",
  transform: "scale(N)|rotate(Ndeg) translate(L)",
  contain: "strict|paint|inline-size",
  direction: "rtl",
  "writing-mode": "vertical-rl",
  "white-space": "pre|nowrap",
  "overflow-wrap": "anywhere",
  visibility: "collapse",
  flex: "N|N N L",
  "flex-flow": "column|wrap|column-reverse wrap-reverse",
  "align-items|align-content|justify-content|align-self": "center|end|baseline|stretch|space-between",
  "grid-template-columns|grid-template-rows": "repeat(N, Nfr) auto|repeat(auto-fit, minmax(L, 1fr))|[a] L fit-content(L)|subgrid",
  "grid-row|grid-column": "N|span N|N / -N|a N / span a",
  "grid-auto-flow": "column|dense",
  "border-collapse": "collapse",
  "table-layout": "fixed",
};
const DISPLAYS =
  "block inline inline-block flex flex inline-flex grid grid table table-row table-cell table-caption contents list-item none";
const TAGS = "div div div div span table tr td col button fieldset legend input select img br details summary dialog";
const SVG_TAGS = ["svg", "svg", "g", "rect", "text", "foreignObject"];

function stylesOf({ lengths, counts }) {
  const declaration = fc
    .tuple(fc.constantFrom(...Object.entries(VALUES)), fc.array(fc.nat(), { minLength: 6, maxLength: 6 }))
    .map(([[properties, values], choices]) => {
      let used = 0;
      const pick = (all) => all[choices[used++] % all.length];
      const value = pick(values.split("|")).replace(/[LN]/g, (letter) => pick(letter === "L" ? lengths : counts));
      return `${pick(properties.split("|"))}: ${value}`;
    });
  const display = fc.constantFrom("", "", "", ...DISPLAYS.split(" ").map((name) => `display: ${name}`));
  return fc.tuple(display, fc.array(declaration, { maxLength: 5 })).map((parts) => parts.flat().join("; "));
}

/** Each element goes into one of the few before it, so that the trees are deep. */
function pagesOf(values) {
  const element = fc.record({
    tag: fc.constantFrom(...TAGS.split(" "), ...SVG_TAGS),
    up: fc.nat(2),
    style: stylesOf(values),
    span: fc.constantFrom(...values.counts),
    text: fc.constantFrom("", "", " ", "a", "some words to wrap"),
  });
  const selector = fc.constantFrom("html", "body", "div::before", "body > *::after", "span + *", ":empty", ":has(td)");
  return fc.record({
    elements: fc.array(element, { minLength: 1, maxLength: MAX_ELEMENTS, size: "max" }),
    rule: fc.tuple(selector, stylesOf(values)).map(([subject, style]) => `${subject} { content: "x"; ${style} }`),
  });
}

function build({ elements, rule }) {
  const document = documentOf(`<style>${rule}</style>`);
  const all = [];
  for (const { tag, up, style, span, text } of elements) {
    const element = SVG_TAGS.includes(tag) ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
    element.setAttr("style", style);
    for (const name of tag === "td" || tag === "col" ? ["colspan", "rowspan", "span"] : []) element.setAttr(name, span);
    element.appendChild(document.createTextNode(text));
    all.push((all.at(-1 - up) ?? document.bodyElement).appendChild(element));
  }
  return all;
}

function stateOf(element) {
  const box = treeOf(element.nodeDocument).boxOf(element);
  return box && `${placeOf(element)} ${Object.values(scrollableAreaOf(box)).map(Math.round).join(" ")}`;
}

test("any page has finite boxes, for work in proportion to their number", () => {
  fc.assert(
    fc.property(pagesOf(HOSTILE), (page) => {
      const all = build(page);
      const tree = treeOf(all[0].nodeDocument);
      expect([...all.map(stateOf), ...Object.values(documentAreaOf(tree))].join()).not.toMatch(/NaN|Infinity/);
      expect(boxesAt(tree, { x: 5, y: 5 }).every((box) => box.tree === tree)).toBe(true);
      expect(tree.work.passes).toBeLessThan(100 * (page.elements.length + 2));
    }),
    { numRuns },
  );
});

test("a page that is measured between changes ends with the boxes of one that is not", () => {
  const at = fc.nat(MAX_ELEMENTS);
  const change = fc.record({ at, other: at, kind: fc.nat(4), style: stylesOf(USUAL) });
  const apply = (all, { at: index, other, kind, style }) => {
    const [element, parent] = [all[index % all.length], all[other % all.length]];
    if (kind <= 2) element.setAttr("style", style);
    else if (kind === 3) element.firstChild.data += " more";
    else if (!element.contains(parent)) parent.appendChild(element);
  };
  fc.assert(
    fc.property(pagesOf(USUAL), fc.array(change, { minLength: 1, maxLength: 5 }), (page, changes) => {
      const [live, fresh] = [build(page), build(page)];
      for (const each of changes) {
        live.slice(each.other % 3).forEach(stateOf);
        for (const all of [live, fresh]) apply(all, each);
      }
      expect(live.map(stateOf)).toEqual(fresh.map(stateOf));
    }),
    { numRuns },
  );
});

const repeated = (count, make) => Array.from({ length: count }, (_, at) => make(at)).join("");
const GROWING = {
  "flex rows": (count) => repeated(count, () => `<div style="display: flex"><p style="flex: 1">a b</p><b>c</b></div>`),
  "grid items with huge spans": (count) =>
    `<div style="display: grid; grid-template: repeat(99999, auto) / repeat(99999, [a] 1fr)">
      ${repeated(count, (at) => `<p style="grid-area: ${at + 1} / a ${at + 1} / span 99999 / span 99999">a</p>`)}</div>`,
  "cells with huge spans": (count) => `<table>${repeated(count, () => `<tr><td colspan="1000" rowspan="65534">a<td>b`)}</table>`,
  floats: (count) => repeated(count, (at) => `<div><i style="float: left; width: 1px; height: ${at}px"></i>a b</div>`),
};

test.each(Object.keys(GROWING))("ten times as many %s take ten times the work", (name) => {
  const [few, many] = [50, 500].map((count) => {
    const document = documentOf(GROWING[name](count));
    filterDescendants(document.bodyElement, () => true).forEach(placeOf);
    const { nodes, passes } = treeOf(document).work;
    return nodes + passes;
  });
  expect(many).toBeLessThan(few * 11);
});
