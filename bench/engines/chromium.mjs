import { PATIENCE_MS, POLL_MS } from "../expectation.mjs";
import { launchChromium } from "./launch-chromium.mjs";

/** Runs in the page. */
function showsAll(phrases) {
  const text = document.body?.innerText.replace(/\s+/g, " ") ?? "";
  return phrases.every((phrase) => text.includes(phrase));
}

async function setField(field, value) {
  if (typeof value === "boolean") return field.setChecked(value);
  const isList = await field.evaluate((element) => element.localName === "select");
  return isList ? field.selectOption({ label: value }) : field.fill(value);
}

async function newSession(browser) {
  const page = await browser.newPage();
  const click = (role, name) => page.getByRole(role, { name, exact: true }).click();
  return {
    open: (url) => page.goto(url),
    follow: (label) => click("link", label),
    press: (label) => click("button", label),
    async fill(values) {
      for (const [label, value] of Object.entries(values)) await setField(page.getByLabel(label).first(), value);
    },
    async read(phrases) {
      // A locator's own waiting backs off by up to half a second, which would be counted against Chromium.
      // Text that never comes is reported from the snapshot.
      await page.waitForFunction(showsAll, phrases, { polling: POLL_MS, timeout: PATIENCE_MS }).catch(() => {});
      return page.ariaSnapshot({ mode: "ai", timeout: 0 });
    },
    close: () => page.context().close(),
  };
}

export async function launch() {
  const browser = await launchChromium();
  return { newSession: () => newSession(browser), close: () => browser.close() };
}
