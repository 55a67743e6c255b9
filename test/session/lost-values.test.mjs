// A value that does not reach its field as it was given, in both engines.
import { expect, test } from "vitest";
import { inBothEngines } from "../chromium/support.mjs";

inBothEngines((open) => {
  test("a number with a comma is not sent as another number", async () => {
    const page = await open(`<form action="/order"><label>Weight <input name="kg" type="number"></label><button>Order</button></form>`);
    const { notes } = await page.fill({ Weight: "1,5" }, "Order");
    expect(notes).toContainEqual(expect.stringContaining("its form is not sent"));
    expect(page.site.saw("/order")).toEqual([]);
  });

  test("lines in a field of one line stay apart", async () => {
    const page = await open(`<label>Address <input></label>`);
    expect(await page.fill({ Address: "Oak Road\nUig" })).toMatchObject({ markdown: "[input: Address = Oak Road Uig][f1]", notes: [] });
  });

  test.each([
    ["a text", `<input>`, "Uig", "did not keep"],
    ["a tick", `<input type="checkbox">`, true, "did not let"],
  ])("%s that is lost when its form is drawn anew is noted", async (_, field, value, words) => {
    const page = await open(`<p id="part"><label>Town ${field}</label></p>
      <label>Land <select onchange="part.innerHTML += ''"><option>Wales<option>Scotland</select></label>`);
    expect((await page.fill({ Town: value, Land: "Scotland" })).notes).toEqual([expect.stringContaining(words)]);
  });
});
