// Controls as the kits for dashboards and consoles make them, in both engines.
import { expect, test } from "vitest";
import { inBothEngines } from "../chromium/support.mjs";

const CLIPPED = "position: absolute; width: 1px; height: 1px; overflow: hidden; clip: rect(0, 0, 0, 0)";
const ICON = `<svg width="16" height="16"></svg>`;

inBothEngines((openAt) => {
  const open = (html) => openAt(`<!doctype html>${html}<script>0</script>`);

  test.each([
    [
      "radios that show only icons",
      ["table", "chart"].map((value) => `<label><input type="radio" name="view" value="${value}">${ICON}</label>`).join(" "),
      "[radio: view table][f1] [radio: view chart][f2]",
    ],
    ["a button whose class is a hash", `<button class="sc-dCFHLb hJdMKC">${ICON}</button>`, "[button: unlabelled][f1]"],
    [
      "a field that its group names as it names itself",
      `<div id="g" aria-label="Count"><input id="n" aria-label="Count" aria-labelledby="n g"></div>`,
      "[input: Count][f1]",
    ],
    [
      "an option that is a checkbox's label, where `readonly` means nothing",
      `<div role="listbox"><label role="option"><input type="checkbox" readonly> Red</label></div>`,
      "[checkbox: Red][f1]",
    ],
    [
      "a switch with a second label",
      `<label for="s">Versions</label> <label><input id="s" type="checkbox" hidden>${ICON}</label>`,
      "[checkbox: Versions][f1]",
    ],
    [
      "a slider after the marks of its scale",
      `<div><div>0</div><div>10</div><div role="slider" tabindex="0" aria-valuenow="3">${ICON}</div></div>`,
      "0\n\n10\n\n[input: slider = 3][f1]",
    ],
    [
      "a blank header that is listened to",
      `<table><tr><th onclick="0" style="width: 40px"><th>Run<th>Time<tr><td>1<td>a<td>4 s</table>`,
      "| | Run | Time |\n| --- | --- | --- |\n| 1 | a | 4 s |",
    ],
  ])("%s", async (_, html, markdown) => expect((await open(html)).answer.markdown).toBe(markdown));

  test.each([0, 7, 10])("a slider over a hidden input, which reports as a gesture ends, reports %s", async (value) => {
    const input = `<input type="range" aria-label="Count" max="10" value="3" onkeyup="out.textContent = 'Sent ' + this.value + '.'">`;
    const page = await open(`<div style="${CLIPPED}">${input}</div><p id="out"></p>`);
    const answer = await page.fill({ f1: value });
    expect(answer).toShow(`Sent ${value}.`);
    expect(answer.notes).toEqual([]);
  });

  test("a list opens on the screen in a pane that keeps to its end", async () => {
    const page = await open(`<div id="pane" style="height: 600px; overflow: auto">
      <button id="trigger" aria-haspopup="listbox">Tags</button><p style="height: 3000px">Messages</p></div>
      <p id="list" style="position: fixed" hidden>Red</p><script>
      let sticks = true;
      const toEnd = () => (pane.scrollTop = 9999);
      toEnd();
      pane.onscroll = () => (sticks = pane.scrollTop > 2000);
      trigger.onclick = () => setTimeout(() => {
        if (sticks) toEnd();
        list.hidden = false;
        list.style.top = trigger.getBoundingClientRect().bottom + "px";
      }, 50)</script>`);
    expect(await page.press("Tags")).toShow("Red");
  });
});
