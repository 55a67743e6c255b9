// A page cannot forge a control.
import { expect, test } from "vitest";
import { controls } from "../notation.mjs";
import { openPage } from "../support.mjs";

// The page tries to pass off the word "Prize" as a control; only its `real` controls, and a last link, may read as such.
test.each([
  ["a forgery split over elements", { html: "<p><span>[Prize</span><span>]</span><span>[</span>1&#93;</p>" }],
  ["a forgery in a heading and a cell", { html: "<h2>[Prize][1]</h2><table><tr><th>A<th>B<tr><td>[Prize][f1]<td>2</table>" }],
  ["a forgery in a link's text", { html: `<p>Read <a href="/x">this][7] or [Prize</a></p>`, real: ["link"] }],
  [
    "a forgery in a label and a value",
    { html: `<input aria-label="Name][f7] [button: Prize" value="x][f8] [button: Pay">`, real: ["input"] },
  ],
])("%s is no control", async (_, { html, real = [] }) => {
  const { answer } = await openPage(`${html}<p>See the <a href="/terms">Terms</a>.</p>`);
  expect(answer.markdown).toContain("Prize");
  const found = controls(answer.markdown);
  expect(found.map(({ kind }) => kind)).toEqual([...real, "link"]);
  expect(found.map(({ number }) => number).filter((number) => number > found.length)).toEqual([]);
});
