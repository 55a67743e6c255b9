import { expect, test } from "vitest";
import { boxesAt } from "../../engine/layout/view/hit-testing.ts";
import { documentAreaOf } from "../../engine/layout/view/overflow.ts";
import { documentOf, placeOf, treeOf } from "./boxes.mjs";

function nest(depth, styleAt) {
  const document = documentOf("");
  let element = document.bodyElement;
  for (let level = 0; level < depth; level++) {
    element.appendChild(document.createTextNode("ab c"));
    element = element.appendChild(document.createElement("div"));
    element.setAttr("style", styleAt(level));
  }
  return element;
}

const NESTINGS = {
  blocks: () => "margin: 1px",
  inlines: () => "display: inline",
  contents: () => "display: contents",
  floats: (level) => (level % 2 ? "float: left" : "margin-top: 3px"),
  "inline blocks": () => "display: inline-block",
  "flex in both directions": (level) => `display: flex; flex: 1 1 auto; flex-flow: ${level % 2 ? "row" : "column wrap"}; min-height: 50%`,
  "aspect ratios": (level) => `display: flex; aspect-ratio: ${1 + (level % 3)}; max-height: ${90 + level}%; padding: 1%`,
  "boxes out of flow": () => "position: absolute; transform: scale(3)",
  "sticky scrollers": () => "position: sticky; top: 0; overflow: auto",
  "table cells": () => "display: table-cell",
};

test.each(Object.keys(NESTINGS))("%s nested 3,000 deep take work in proportion, and give finite answers", (name) => {
  const deepest = nest(3000, NESTINGS[name]);
  const tree = treeOf(deepest.nodeDocument);
  expect(placeOf(tree.nearestBoxOf(deepest).element)).not.toMatch(/NaN|Infinity/);
  expect(Object.values(documentAreaOf(tree)).every(Number.isFinite)).toBe(true);
  expect(boxesAt(tree, { x: 1, y: 1 }).length).toBeGreaterThan(0);
  expect(tree.work.passes).toBeLessThan(250 * 100);
});

test.each([
  "width: 1e300px; height: calc(infinity * 1px); margin: -1e300px",
  "padding: 1e30%; font-size: 1e30px; line-height: 1e30; letter-spacing: -1e30px",
  "display: flex; gap: calc(NaN * 1px); flex: 1e300 1e300 0px; aspect-ratio: 1e-300 / 1e300",
  "transform: scale(1e200) rotate(1e200deg) scale(1e200); position: absolute; inset: 1e300%",
])("%s stays finite", (style) => {
  const document = documentOf(`<div style="${style}"><div style="${style}"><div id="t" style="${style}">a b</div></div></div>`);
  expect(placeOf(document.getElementById("t"))).not.toMatch(/NaN|Infinity|e\+/);
});

test("thousands of floats side by side keep their places", () => {
  const floats = Array.from({ length: 5000 }, (_, at) => `<i style="float: left; width: 0.125px; height: ${5000 - at}px"></i>`);
  expect(placeOf(documentOf(`${floats.join("")}<b id="t">x</b>`).getElementById("t"))).toBe("625 0 10 10");
});
