import { expect, test } from "vitest";
import "../../../engine/generated/registry.ts";
import { findDescendant } from "../../../engine/dom/tree.ts";
import { parseHtmlDocument } from "../../../engine/html/parser/parse.ts";
import { ChartWatch } from "./chart-watch.ts";

const CHART = "<svg><g><rect /></g><text>Sales</text></svg>";

test.each([
  ["a chart that is growing", CHART, 1000, 0, true],
  ["one that has come to rest", CHART, 1000, 500, false],
  ["one that never ends", CHART, 3000, 0, false],
  ["one that was drawn at once", CHART, 0, 0, false],
  ["a drawing with no text", "<svg><rect /></svg>", 1000, 0, false],
])("%s", (_, html, movesForMs, restsForMs, isAwaited) => {
  const shape = findDescendant(parseHtmlDocument(html), ({ localName }) => localName === "rect")!;
  const watch = new ChartWatch();
  for (let now = 0; now <= movesForMs; now += 20) watch.note(shape, now);
  expect(watch.isAnyMoving(movesForMs + restsForMs)).toBe(isAwaited);
});
