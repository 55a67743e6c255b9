// An idle page's sandbox goes to disk, and comes back whole.
import { closeSync, openSync, readdirSync, readFileSync, readlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { openPage } from "../support.mjs";

function swapFiles() {
  return readdirSync("/proc/self/fd").flatMap((name) => {
    try {
      return /lectern-[\w-]+ \(deleted\)$/.test(readlinkSync(`/proc/self/fd/${name}`)) ? `/proc/self/fd/${name}` : [];
    } catch {
      return [];
    }
  });
}

test.runIf(process.platform === "linux")(
  "a sleeping page keeps its state out of sight, and wakes for a message and for a call",
  async () => {
    let push;
    const page = await openPage({
      "/": `<input aria-label="Note"><button>Show</button><p id="out"></p><script>let typed, count = 0; oninput = ({ target }) => (typed = target.value);
      onclick = ({ target }) => target.type === "submit" && out.append(" ", typed, ++count);
      new EventSource("/news").onmessage = ({ data }) => { out.append(data, ++count); fetch("/heard") }</script>`,
      "/news": (_, response) => {
        response.writeHead(200, { "content-type": "text/event-stream" }).flushHeaders();
        push = (text) => response.write(`data: ${text}\n\n`);
      },
    });
    const asleep = () => expect.poll(() => swapFiles().length, { timeout: 20_000 }).toBe(1);
    await page.fill({ Note: "confidential" });
    await asleep();
    // The file shows as soon as it is opened. It is known to be whole only once the page has woken from it.
    const file = openSync(swapFiles()[0]);
    push("News");
    await expect.poll(() => page.site.saw("/heard").length).toBe(1);
    const swapped = readFileSync(file);
    closeSync(file);
    expect([swapped.length > 1e6, swapped.includes("confidential")]).toEqual([true, false]);
    await asleep();
    expect(await page.press("Show")).toShow("News1 confidential2");
    await asleep();
    await page.call("web.close");
    await expect.poll(swapFiles).toEqual([]);
  },
);
