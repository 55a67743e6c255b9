// When a call waits for a timer of over a second, in both engines.
import { expect, test } from "vitest";
import { inBothEngines } from "../chromium/support.mjs";

const LATER = `setTimeout(() => (out.textContent = "Done"), 2400)`;
const SPINNER = `<div class="spinner" style="width: 40px; height: 40px"></div>`;

inBothEngines((open) => {
  const press = async (script, start = "") => {
    const page = await open(
      `<!doctype html><button id="go">Save</button><div id="out">${start}</div><script>go.onclick = () => { ${script} }</script>`,
    );
    return (await page.fill({}, "Save")).markdown;
  };

  test.each([
    ["nothing", `<div id="out"></div>`],
    ["a heading, and that it is loading", `<h1>Orders</h1><div id="out">Fetching your orders…</div>`],
    ["a heading and a spinner", `<h1>Orders</h1><div id="out">${SPINNER}</div>`],
  ])("a new page that shows %s is waited for", async (_, html) => {
    expect((await open(`<!doctype html>${html}<script>${LATER}</script>`)).answer).toShow("Done");
  });

  test.each([
    ["shows nothing", ""],
    ["says that it is at work", `out.textContent = "Saving..."`],
    ["renames its button", `go.textContent = "Please wait"`],
    ["brings a spinner", `out.innerHTML = '${SPINNER}'`],
  ])("a press that %s is waited for", async (_, script) => expect(await press(`${script}; ${LATER}`)).toContain("Done"));

  test("the wait ends with the work, while its message is still up", async () => {
    const save = `setTimeout(() => ((out.textContent = "Saved"), ${LATER}), 1200)`;
    expect(await press(`out.textContent = "Saving…"; ${save}`)).toContain("Saved");
  });

  test.each([
    ["a toast", `out.textContent = "Saved"`, ""],
    ["a button that has turned red", `go.className = "armed"`, ""],
    ["a chance to undo", `out.innerHTML = "<span>Sending…</span> <button>Undo</button>"`, ""],
    ["a message beside what was loading before", `out.append("Saved")`, "<p>Loading…</p>"],
  ])("%s is not waited away", async (_, script, start) => {
    expect(await press(`${script}; setTimeout(() => (out.textContent = "Done"), 4500)`, start)).not.toContain("Done");
  });

  test("work that takes longer is answered as it stands", async () => {
    expect(await press(`out.textContent = "Saving…"; setTimeout(() => (out.textContent = "Done"), 20_000)`)).toContain("Saving…");
  });
});
