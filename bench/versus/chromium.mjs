import { launchChromium } from "../engines/launch-chromium.mjs";

const PATIENCE_MS = 6000;

async function open(browser, url) {
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  return {
    answer: await page
      .goto(url)
      .then(() => page.ariaSnapshot({ mode: "ai" }))
      .catch(() => ""),
    wholeText: () => page.innerText("body").catch(() => ""),
    close: () => page.context().close(),
  };
}

export async function launch() {
  const browser = await launchChromium();
  return { open: (url) => open(browser, url), close: () => browser.close() };
}
