// Links and scripts that lead to something other than the next page, or act within a frame, in both engines.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { inBothEngines } from "../chromium/support.mjs";
import { serve, temporaryFolder } from "../support.mjs";

const file = (type, body, headers = {}) => ({ body, headers: { "content-type": type, ...headers } });

inBothEngines((open) => {
  test.each([
    ["text", file("text/plain", "Seven bolts")],
    ["an attachment", file("text/csv", "Seven bolts", { "content-disposition": "attachment; filename=stock.csv" })],
  ])("a link that says `download` shows and saves %s", async (_, response) => {
    const page = await open({ "/": `<a href="/stock" download>Stock</a>`, "/stock": response }, { files: temporaryFolder() });
    expect(await page.follow("Stock")).toShow("Seven bolts");
    const { path } = await page.call("web.save");
    expect(readFileSync(join(page.web.folder(), path), "utf8")).toBe("Seven bolts");
  });

  test("a page cannot close the session's first window", async () => {
    const page = await open(`<button onclick="window.close(); document.body.append('Still here')">Close</button>`);
    expect(await page.press("Close")).toShow("Still here");
  });

  test("a blank window that its opener soon leads away is waited for", async () => {
    const script = `const opened = window.open(); setTimeout(() => (opened.location = '/late'), 300)`;
    const page = await open({ "/": `<button onclick="${script}">Open</button>`, "/late": "<p>Arrived</p>" });
    expect(await page.press("Open")).toShow("Arrived");
  });

  test("a message that comes and goes in a frame is told", async () => {
    const script = `out.innerHTML = '<p role=alert>Declined</p>'; setTimeout(() => out.remove(), 500)`;
    const page = await open({
      "/": `<iframe src="/pay"></iframe>`,
      "/pay": `<button onclick="${script}">Pay</button><div id="out"></div>`,
    });
    expect((await page.press("Pay")).notes).toEqual([expect.stringMatching(/gone again.*Declined/)]);
  });

  test("a list in another site's frame, far down the page, hears that it is scrolled", async () => {
    const list = `<div style="height: 50px; overflow: auto" onscroll="this.firstChild.textContent = 'Later rows'"><p style="height: 500px">Rows</p></div>`;
    const other = await serve({ "/": list });
    const page = await open(`<p style="height: 2000px">Top</p><iframe src="${other.url().replace("127.0.0.1", "localhost")}"></iframe>`);
    expect(await page.call("web.act", { action: "scroll", target: "Rows" })).toShow("Later rows");
  });

  test("the numbers in another site's frame hold when only its fragment changes", async () => {
    const other = await serve({ "/": `<a href="#prices">Prices</a> <button onclick="document.body.append('Bought')">Buy</button>` });
    const page = await open(`<iframe src="${other.url().replace("127.0.0.1", "localhost")}"></iframe>`);
    await page.follow("Prices");
    expect(await page.press("f1")).toShow("Bought");
  });
});
