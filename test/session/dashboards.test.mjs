// Controls as the kits for dashboards and consoles make them, in both engines.
import { setTimeout as sleep } from "node:timers/promises";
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
    [
      "a row's name that is the label of its checkbox",
      `<table><tr><th><th>Name<th>Type<tr><td><input type="checkbox" id="c"><td><label for="c">slug</label><td>text</table>`,
      "| | Name | Type |\n| --- | --- | --- |\n| [checkbox: slug][f1] | slug | text |",
    ],
    [
      "a field under headers that have a box to select all",
      `<table><tr><td><input type="checkbox" aria-label="All"><th>Name<th>Amount<tr><td><td>Tea<td><input></table>`,
      "| [checkbox: All][f1] | Name | Amount |\n| --- | --- | --- |\n| | Tea | [input: Amount][f2] |",
    ],
    [
      "a header that spans more columns than there are",
      `<table><tr><th>Name<th colspan="8">Action<tr><td>slug<td>Change<td>Drop</table>`,
      "| Name | Action | Action |\n| --- | --- | --- |\n| slug | Change | Drop |",
    ],
    [
      "a button that heads several columns",
      `<table><thead><tr><th colspan="2"><button>March</button><tr><th>Mo<th>Tu</thead><tr><td>1<td>2</table>`,
      "| [button: March][f1] Mo | March Tu |\n| --- | --- |\n| 1 | 2 |",
    ],
    [
      "an item with a box to tick, in a tree that shows a hand",
      `<div role="tree" style="cursor: pointer"><div role="treeitem"><input type="checkbox" aria-label="Pick"> Oak</div></div>`,
      "[button: Oak][f1] [checkbox: Pick][f2]",
    ],
    [
      "a link of no width whose icon is in its padding",
      `<a href="#" class="icon-checked" style="display: inline-block; width: 0; padding-left: 16px; overflow: hidden">Actions</a>`,
      "[Actions][1]",
    ],
    [
      "an arrow that is all border",
      `<a href="#" style="display: inline-block; width: 0; height: 0; border: 6px solid; overflow: hidden">More</a>`,
      "[More][1]",
    ],
    [
      "a menu whose chosen item is drawn a little to the side",
      `<style>a { padding-left: 20px }</style><ul><li><a href="/a" style="background: #ccc; margin-left: -2px">Roles</a><li><a href="/b">Users</a></ul>`,
      "- [Roles][1]\n- [Users][2]",
    ],
    ["a label before its colon", `<label for="n">Count</label>: <input id="n">`, "[input: Count][f1]"],
    [
      "a tab whose name tells its state",
      `<button role="tab" aria-selected="true">Post (selected)</button>`,
      "[button: Post (selected)][f1]",
    ],
    [
      "a dialog in its backdrop",
      `<p>Page</p><div style="position: fixed; inset: 0; background: #0005"><div role="dialog" style="background: white">Welcome</div></div>`,
      "Welcome\n\nPage",
    ],
    ["a toast that is no modal dialog", `<p>Page</p><div role="alertdialog" aria-modal="false">Saved</div>`, "Page\n\nSaved"],
    [
      "fields in the shadow trees of plain boxes, with the same id",
      ["Name", "Town"]
        .map((name) => `<div><template shadowrootmode="open"><label for="i">${name}</label><input id="i"></template></div>`)
        .join("") + `<div><label for="i">Street</label><input id="i"></div>`,
      "[input: Name][f1]\n\n[input: Town][f2]\n\n[input: Street][f3]",
    ],
    ["a label that a script did not have", `<p>Tags <input aria-label="null"></p>`, "[input: Tags][f1]"],
    [
      "a list that keeps suggestions away as a password would",
      `<div class="select-input"><input aria-label="Tags" autocomplete="new-password" value="re"></div>`,
      "[input: Tags = re][f1]",
    ],
    [
      "a kit's active button",
      `<button class="bk-active">S</button> <button class="in-active">M</button>`,
      "[button: S (selected)][f1] [button: M][f2]",
    ],
  ])("%s", async (_, html, markdown) => expect((await open(html)).answer.markdown).toBe(markdown));

  test("closed menus are no row's actions", async () => {
    const menu = `<div class="menu" style="opacity: 0; pointer-events: none"><a href="/a">Edit</a></div>`;
    expect((await open(`<p>Tea</p>${menu}${menu}`)).answer).toMatchObject({ markdown: "Tea", notes: [] });
  });

  test.each([0, 7, 10])("a slider over a hidden input, which reports as a gesture ends, reports %s", async (value) => {
    const input = `<input type="range" aria-label="Count" max="10" value="3" onkeyup="out.textContent = 'Sent ' + this.value + '.'">`;
    const page = await open(`<div style="${CLIPPED}">${input}</div><p id="out"></p>`);
    const answer = await page.fill({ f1: value });
    expect(answer).toShow(`Sent ${value}.`);
    expect(answer.notes).toEqual([]);
  });

  test.each([
    ["row-actions", "position: relative; left: -9999em"],
    ["show-on-hover", "display: none"],
    ["group-hover:visible", "visibility: hidden"],
    ["tools", "opacity: 0"],
  ])("a row's actions that wait for the pointer, in %s, are told of and come with a hover", async (name, style) => {
    const row = (word) => `<tr><td>${word} <div class="${name}"><a href="/${word}">Edit</a></div><td>today`;
    const page = await open(
      `<style>tr:not(:hover) div { ${style} }</style><table><tr><th>Title<th>Date${row("Tea")}${row("Milk")}</table>`,
    );
    expect(page.answer.notes).toEqual([expect.stringContaining("only under the pointer")]);
    expect((await page.call("web.act", { action: "hover", target: "Milk" })).markdown).toContain("Milk [Edit][1]");
  });

  test("of labels that differ only in case, the one that is given is meant", async () => {
    const page = await open(
      ["News", "news"].map((name) => `<button onclick="document.body.append('Got ${name}')">${name}</button>`).join(" "),
    );
    expect(await page.press("news")).toShow("Got news");
  });

  test("a key that a filled field takes for its list is pressed once it is approved, though the page has moved on", async () => {
    const html = `<!doctype html><div id="e" role="textbox" aria-label="Text" aria-activedescendant="o" contenteditable>/list</div>
      <div role="listbox"><div role="option" id="o">List</div></div><p id="clock"></p><script>
      e.focus();
      e.onkeydown = (event) => (event.preventDefault(), document.body.append("Chosen"));
      setInterval(() => (clock.title = Math.random()), 20)</script>`;
    const page = await openAt(html, { approvals: { clicks: "always" }, approve: () => sleep(200, true) });
    expect(await page.call("web.act", { action: "press", value: "Enter" })).toShow("Chosen");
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
