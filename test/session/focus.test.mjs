// Where keys and text go, in both engines.
import { expect, test } from "vitest";
import { inBothEngines } from "../chromium/support.mjs";

inBothEngines((open) => {
  test.each([
    ["after a field's text", `<input aria-label=N value=ab>`, "c", "N = abc"],
    ["after an address", `<input type=email aria-label=N value=a@b>`, "c", "N = a@bc"],
    ["after a text area's last line", `<textarea aria-label=N>ab\ncd</textarea>`, "x", "N = ab ↵ cdx"],
    ["round a cut and a paste", `<input aria-label=N value=ab>`, "Control+a Control+x Control+v Control+v", "N = abab"],
    [
      "to a widget's handle",
      `<div role=button aria-label=N><b tabindex=0 onkeydown="document.body.append(event.key)">+</b></div>`,
      "End",
      "End",
    ],
  ])("keys go %s", async (_, html, value, shown) => {
    expect(await (await open(html)).call("web.act", { action: "press", target: "f1", value })).toShow(shown);
  });

  test("text goes to its own field when the page keeps the click from moving the focus", async () => {
    const page = await open(`<input aria-label=First><input aria-label=Second onmousedown="return false">`);
    expect((await page.fill({ First: "a", Second: "b" })).markdown).toMatch(/First = a\].*Second = b\]/s);
  });

  test.each([
    ["moves it", `<p id=error hidden style="height: 60px">Too short</p>`],
    ["leaves it in its place", `<p id=error hidden style="position: fixed; top: 300px">Too short</p>`],
  ])("a button is pressed once when leaving the field before it %s", async (_, error) => {
    const page = await open(
      `<input aria-label=Name onblur="error.hidden = false">${error}<p><button onclick="out.append('Sent')">Send</button><p id=out>`,
    );
    expect((await page.fill({ Name: "A" }, "Send")).markdown.match(/Sent/g)).toEqual(["Sent"]);
  });

  test.each([
    ["a text", "Ada", "= Ada"],
    ["a secret", { secret: "pin" }, "= ‹secret›"],
  ])("%s is typed in a frame whose sandbox runs no timers", async (_, value, shown) => {
    const routes = { "/": `<iframe sandbox="allow-same-origin" src="/form"></iframe>`, "/form": `<input aria-label=Name>` };
    const page = await open(routes, { secrets: { pin: { value: "7391", hosts: ["127.0.0.1"] } } });
    const answer = await page.fill({ Name: value });
    expect(answer).toShow(shown);
    expect(answer.notes).toEqual([]);
  });

  test("a secret is typed whole where scripts are off", async () => {
    const page = await open(`<input aria-label=Name>`, { secrets: { pin: { value: "7391", hosts: ["127.0.0.1"] } } });
    await page.call("web.open", { url: page.site.url(), scripts: "off" });
    expect(await page.fill({ Name: { secret: "pin" } })).toMatchObject({ markdown: "[input: Name = ‹secret›][f1]", notes: [] });
  });

  test("a frame in design mode is a field", async () => {
    const page = await open(`<iframe id=editor></iframe><script>editor.contentDocument.designMode = "on"</script>`);
    expect(await page.fill({ f1: "Dear Ada" })).toShow("= Dear Ada");
  });

  test("a field whose value the page sets back and renders later loses no key", async () => {
    const script = `const { value } = this; this.value = window.state ?? ''; setTimeout(() => (this.value = window.state = value))`;
    expect(await (await open(`<input aria-label=Name oninput="${script}">`)).fill({ Name: "Ada" })).toShow("Name = Ada");
  });
});
