// A value that does not reach its field as it was given, in both engines.
import { expect, test } from "vitest";
import { inBothEngines } from "../chromium/support.mjs";

inBothEngines((open) => {
  test.each(["1,5", "1.2.3", "3-4", "1e"])("%s is not sent as another number", async (typed) => {
    const page = await open(`<form action="/order"><label>Weight <input name="kg" type="number"></label><button>Order</button></form>`);
    const { notes } = await page.fill({ Weight: typed }, "Order");
    expect(notes).toContainEqual(expect.stringContaining("its form is not sent"));
    expect(page.site.saw("/order")).toEqual([]);
  });

  test.each([
    [" 7 ", "7"],
    ["+7", "7"],
    ["1 000", "1000"],
    ["1.5", "1.5"],
  ])("the number %j is sent as %s", async (typed, sent) => {
    const page = await open({
      "/": `<form action="/order"><label>Weight <input name="kg" type="number" step="any"></label><button>Order</button></form>`,
      "/order": "<p>Thanks",
    });
    await page.fill({ Weight: typed }, "Order");
    expect(page.site.saw("/order").map(({ query }) => query)).toEqual([`kg=${sent}`]);
  });

  test.each([
    [`type="range" min="-10" max="0"`, "loud", "a number from -10 to 0"],
    [`type="range" min="-10" max="0"`, "5", "a number from -10 to 0"],
    [`type="color"`, "bright", "a CSS colour"],
  ])("an input with %s refuses %s", async (attributes, value, words) => {
    const page = await open(`<form action="/order"><label>Level <input name="level" ${attributes}></label><button>Order</button></form>`);
    expect((await page.fill({ Level: value }, "Order")).error.message).toContain(words);
    expect(page.site.saw("/order")).toEqual([]);
  });

  test("a letter beyond ASCII has its key", async () => {
    const page = await open(`<label>Name <input onkeyup="out.textContent = 'Looking for ' + value"></label><p id="out"></p>`);
    expect(await page.fill({ Name: "Café" })).toShow("Looking for Café");
  });

  test("a double click on a list box is on what is chosen in it", async () => {
    const page = await open(
      `<select aria-label="Free" size="5" ondblclick="out.append('Moved ' + value)">${"ABCDE".replace(/./g, "<option>$&")}</select><p id="out"></p>`,
    );
    await page.fill({ Free: "A" });
    expect(await page.call("web.act", { action: "double_click", target: "f1" })).toShow("Moved A");
  });

  test("a terminal, which hears both pasting and typing, gets a text once", async () => {
    const page = await open(`<textarea aria-label="Shell" spellcheck="false" autocorrect="off"
      onpaste="out.append(event.clipboardData.getData('text/plain'))"
      oninput="event.inputType === 'insertText' && out.append(event.data)"></textarea><p id="out">$ </p>`);
    expect((await page.fill({ Shell: "ls" })).markdown).toMatch(/\$ ls$/);
  });

  test("lines in a field of one line stay apart", async () => {
    const page = await open(`<label>Address <input></label>`);
    expect(await page.fill({ Address: "Oak Road\nUig\n" })).toMatchObject({ markdown: "[input: Address = Oak Road Uig][f1]", notes: [] });
  });

  test.each([
    ["a text", `<input>`, "Uig", "did not keep"],
    ["a tick", `<input type="checkbox">`, true, "did not let"],
  ])("%s that is lost when its form is drawn anew is noted", async (_, field, value, words) => {
    const page = await open(`<p id="box"><label>Town ${field}</label></p>
      <label>Land <select onchange="box.innerHTML += ''"><option>Wales<option>Scotland</select></label>`);
    expect((await page.fill({ Town: value, Land: "Scotland" })).notes).toEqual([expect.stringContaining(words)]);
  });
});
