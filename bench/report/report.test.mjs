import { expect, test } from "vitest";
import { chartOf } from "./chart.mjs";
import { markdownOf } from "./markdown.mjs";

const right = (site, engine, ms) => ({ site, engine, first: { ms, cpuMs: ms }, repeat: { ms, cpuMs: ms }, tokens: ms });
const wrong = { site: "<b>", engine: "lectern", wrong: "No | text" };
const results = {
  date: "2026-01-01T00:00:00Z",
  machine: { cores: 2, processor: "Test", loadAverage: 0, versions: {} },
  method: { runs: 1, openSessions: 12, atOnce: 4 },
  visits: [right("shop", "lectern", 10), right("shop", "chromium", 40), wrong, right("<b>", "chromium", 900)],
  reading: [],
  load: [],
  growth: [wrong],
  coldStart: [],
};

test("a wrong result is listed once, and is in no ratio", () => {
  const markdown = markdownOf(results).replace(/ +/g, " ");
  expect(markdown).toContain("| Chromium | 1 of 2 | 4.0× | 4.0× | 4.0× | 4.0× | 4.0× | – |");
  expect(markdown.split("No \\| text")).toHaveLength(2);
  expect(markdown).not.toContain("Cold start");
});

test("bars are to scale, a wrong result has none, and names stay text", () => {
  const chart = chartOf(results);
  const widths = [...chart.matchAll(/<rect x[^>]*width="(\d+)"/g)].map((match) => Number(match[1]));
  expect(widths).toEqual([35, 140, 140, 35, 140]);
  expect(chart).toContain("wrong result");
  expect(chart).not.toContain("<b>");
});
