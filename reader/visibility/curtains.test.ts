import { expect, test } from "vitest";
import { prose, read } from "../../test/reader/read.mjs";
import { shortcomingsOf } from "../shortcomings.ts";

const STORY = `<h1>Tides</h1>${prose("tide", 30)}`;
const SCRIPT = "<script src=app.js></script>";

test.each(["opacity: 0", "visibility: hidden"])("without scripts, a page behind %s is read, with a note", (style) => {
  const { markdown, outline } = read(`<p>Menu</p><div style="${style}">${STORY}<p style="${style}">Planted</p></div>${SCRIPT}`);
  expect(markdown).toMatch(/^Menu\n\n# Tides\n\nThe tide/);
  expect(markdown).not.toContain("Planted");
  expect(shortcomingsOf(outline)).toEqual([{ text: expect.stringContaining("until its scripts have run") }]);
});

test.each([
  ["has no script to show it", `<div style="opacity: 0">${STORY}</div>`],
  ["takes no room", `<div hidden>${STORY}</div>${SCRIPT}`],
  ["stands beside the page's heading", `<h1>Shop</h1><div style="opacity: 0">${STORY}</div>${SCRIPT}`],
  ["is a small part of the page", `<div style="opacity: 0">${STORY}</div>${prose("moon", 90)}${SCRIPT}`],
  ["is short", `<div style="opacity: 0"><h1>Tides</h1>The tide</div>${SCRIPT}`],
])("a box that %s stays out", (_, html) => {
  expect(read(html).markdown).not.toContain("The tide");
});
