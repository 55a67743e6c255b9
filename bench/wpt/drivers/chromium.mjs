import { once } from "node:events";
import { launchChromium } from "../../engines/launch-chromium.mjs";

export async function launch() {
  const browser = await launchChromium();
  // One page for all files, since a new one costs more than most tests.
  const page = await browser.newPage();
  page.on("dialog", (dialog) => dialog.accept().catch(() => {}));
  return {
    async visit(url, signal) {
      await page.goto(url, { waitUntil: "commit", timeout: 0 });
      if (!signal.aborted) await once(signal, "abort");
      await page.goto(new URL("/common/blank.html", url).href, { waitUntil: "commit" });
    },
    close: () => browser.close(),
  };
}
