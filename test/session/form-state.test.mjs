// What a page's controls hold when it is gone back to.
import { expect, test } from "vitest";
import { LOG, logOf } from "../scripted-page.mjs";
import { openPage } from "../support.mjs";

const open = (html, options) => openPage({ "/": `${html}<p><a href=/away>Away</a>`, "/away": `<input aria-label=Other>` }, options);

async function leaveAndReturn(page) {
  await page.follow("Away");
  return page.call("web.back", { view: "full" });
}

const OPTIONS = `<option selected>Oban<option>Uig<option value=Uig>Skye`;

test.each([
  ["text", `<input aria-label=N value=old>`, "new", "N = new"],
  ["an emptied field", `<input aria-label=N value=old>`, "", "[input: N]"],
  ["lines", `<textarea aria-label=N>old</textarea>`, "a\nb", "N = a ↵ b"],
  ["a date", `<input type=date aria-label=N>`, "2025-03-01", "N = 2025-03-01"],
  ["a tick taken away", `<input type=checkbox aria-label=N checked>`, false, "[checkbox: N]"],
  ["a radio", `<input type=radio name=r aria-label=N><input type=radio name=r aria-label=M checked>`, true, "N = on"],
  ["an option that shares its value", `<select aria-label=N>${OPTIONS}</select>`, "Skye", "N = Skye"],
  ["several options", `<select multiple aria-label=N>${OPTIONS}</select>`, ["Uig", "Skye"], "N = Uig, Skye"],
  ["the second of two like fields", `<form><input name=q></form><form><input name=q aria-label=N></form>`, "new", "N = new"],
  ["a shadow tree", `<p><template shadowrootmode=open><input aria-label=N></template></p>`, "new", "N = new"],
  ["a frame", `<iframe srcdoc="<input>"></iframe><iframe srcdoc="<input aria-label=N>"></iframe>`, "new", "N = new"],
])("back restores %s, each time", async (_, html, value, shown) => {
  const page = await open(html);
  await page.fill({ N: value });
  expect((await leaveAndReturn(page)).markdown).toContain(shown);
  await page.call("web.act", { action: "forward" });
  expect((await page.call("web.back")).markdown).toContain(shown);
});

test("forward restores too, and reload starts afresh", async () => {
  const page = await open("");
  await page.follow("Away");
  await page.fill({ Other: "kept" });
  await page.call("web.back");
  expect(await page.call("web.act", { action: "forward" })).toShow("Other = kept");
  expect((await page.call("web.act", { action: "reload" })).markdown).toContain("[input: Other]");
});

test("the value is there by the load event, and no event tells of it", async () => {
  const script = `for (const type of ["DOMContentLoaded", "load", "input", "change"]) addEventListener(type, () => log(type + ":" + $("input").value))`;
  const page = await open(`${LOG}<input aria-label=N><script>${script}</script>`);
  await page.fill({ N: "x" });
  expect(logOf(await leaveAndReturn(page))).toBe("DOMContentLoaded:, load:x");
});

test("a custom control is given its state", async () => {
  const script = `customElements.define("x-stars", class extends HTMLElement {
    static formAssociated = true;
    internals = this.attachInternals();
    formStateRestoreCallback(...given) { log(...given) }
  })`;
  const rate = `<button onclick="$('x-stars').internals.setFormValue('4', '4 of 5')">Rate</button>`;
  const page = await open(`${LOG}<x-stars></x-stars>${rate}<script>${script}</script>`);
  await page.press("Rate");
  expect(logOf(await leaveAndReturn(page))).toBe("4 of 5, restore");
});

test.each([
  ["a password", `<input type=password aria-label=N>`],
  ["a password that was revealed", `<input aria-label=N onfocus="type = 'password'" onchange="type = 'text'">`],
  ["a text that was masked by its style", `<input aria-label=N style="-webkit-text-security: disc">`],
  ["a field that opts out", `<input aria-label=N autocomplete=OFF>`],
  ["a field whose form opts out", `<form autocomplete=off><input aria-label=N></form>`],
  ["more than an entry may hold", `<input aria-label=N onchange="value = value.repeat(100000)">`],
])("back does not restore %s", async (_, html) => {
  const page = await open(`${LOG}${html}<input aria-label=M><script>onload = () => log($("input").value.length)</script>`);
  await page.fill({ N: "tulips", M: "kept" });
  expect(logOf(await leaveAndReturn(page))).toBe("0");
  expect(page.answer).toShow("M = kept");
});

test("a secret that was dealt out over boxes does not come back, though a tick does", async () => {
  const boxes = `<input aria-label=N oninput="[...value].forEach((c, i) => (boxes.children[i].value = c))"><p id=boxes>${"<input aria-label=Box>".repeat(4)}</p>`;
  const page = await open(`${boxes}<input type=checkbox aria-label=M>`, { secrets: { pin: { value: "7391", hosts: ["127.0.0.1"] } } });
  await page.fill({ N: { secret: "pin" }, M: true });
  const { markdown } = await leaveAndReturn(page);
  expect(markdown.match(/\w+ = [^\]]*/g)).toEqual(["M = on"]);
});
