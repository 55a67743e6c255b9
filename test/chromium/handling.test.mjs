// Where Chromium left to itself would lose what was typed or dragged, or show a secret.
import { expect, test } from "vitest";
import { LOG, logOf } from "../scripted-page.mjs";
import { openIn, withChromium } from "./support.mjs";

withChromium("in Chromium", () => {
  test("a region that is one block of an editor takes lines that the editor can save", async () => {
    const save = `<button onclick='log($("div").innerHTML.replace(/<(?!br>).*?>/g, "").replaceAll("<br>", "/"))'>Save</button>`;
    const page = await openIn(`${LOG}<div contenteditable aria-label="Post">old</div>${save}`);
    expect(logOf(await page.fill({ Post: "one\ntwo\n\nthree" }, "Save"))).toBe("one/two//three");
  });

  test("a field for code that refuses a paste is typed into", async () => {
    const page = await openIn(`<textarea aria-label="Code" spellcheck="false" autocorrect="off" onpaste="return false"></textarea>`);
    expect(await page.fill({ Code: "a = 1" })).toMatchObject({ markdown: "[textarea: Code = a = 1][f1]", notes: [] });
  });

  test("an item that is dragged upwards crosses the middle of its place", async () => {
    const drop = `onmouseup = ({ target, y }) => { const box = target.getBoundingClientRect(); log(target.textContent, y < box.y + box.height / 2) }`;
    const page = await openIn(`${LOG}<style>p { margin: 0; line-height: 40px }</style><p>Tea</p><p>Milk</p><script>${drop}</script>`);
    expect(logOf(await page.call("web.act", { action: "drag", target: "Milk", value: "Tea" }))).toBe("Tea, true");
  });

  test("a secret that was dealt out over boxes stays masked when their page is gone back to", async () => {
    const deal = `oninput="[...value].forEach((c, i) => (boxes.children[i].value = c))"`;
    const html = `<input aria-label="PIN" ${deal}><p id="boxes">${`<input aria-label="Box">`.repeat(4)}</p><a href="/away">Away</a>`;
    const page = await openIn({ "/": html, "/away": "<p>Away" }, { secrets: { pin: { value: "7391", hosts: ["127.0.0.1"] } } });
    await page.fill({ PIN: { secret: "pin" } });
    await page.follow("Away");
    const { markdown } = await page.call("web.back");
    expect(markdown).not.toMatch(/= \d/);
    expect(markdown.match(/Box = /g)).toHaveLength(4);
  });
});
