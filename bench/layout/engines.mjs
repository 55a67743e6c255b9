// Runs a page's script in Lectern and in Chromium. The page posts its result to the server that it came from.
import { text } from "node:stream/consumers";
import { createWeb } from "../../dist/index.js";
import { launchChromium } from "../engines/launch-chromium.mjs";
import { callOrThrow, LOOPBACK_ONLY } from "../engines/lectern-web.mjs";
import { listen } from "../listen.mjs";

const PATIENCE_MS = 120_000;

async function launchLectern() {
  const web = createWeb({ ...LOOPBACK_ONLY, limits: { responseBytes: 64 * 1024 * 1024 } });
  return {
    async open(url) {
      const { session } = await callOrThrow(web, "web.open", { url });
      return () => web.call("web.close", { session });
    },
    close: () => web.close(),
  };
}

async function launchBrowser() {
  const browser = await launchChromium();
  return {
    async open(url) {
      const page = await browser.newPage();
      await page.goto(url, { timeout: PATIENCE_MS });
      return () => page.context().close();
    },
    close: () => browser.close(),
  };
}

async function resultIn(engine, html, measure) {
  let result;
  const page = `<!doctype html><body>${html}<script>
    const request = new XMLHttpRequest(), result = JSON.stringify((${measure})());
    document.body.replaceChildren();
    request.open("POST", "/", false);
    request.send(result);
  </script>`;
  const site = await listen(async (request, response) => {
    if (request.method === "POST") result = JSON.parse(await text(request));
    response.writeHead(200, { "content-type": "text/html" }).end(request.method === "POST" ? "" : page);
  });
  try {
    await (
      await engine.open(site.url)
    )();
  } finally {
    site.stop();
  }
  if (result === undefined) throw new Error("The page's script did not finish.");
  return result;
}

/** Calls `work(inBoth)`. `inBoth(html, measure)` gives what the function `measure` returns in that page, in each engine. */
export async function withEngines(work) {
  const [chromium, lectern] = [await launchBrowser(), await launchLectern()];
  try {
    return await work(async (html, measure) => ({
      lectern: await resultIn(lectern, html, measure),
      chromium: await resultIn(chromium, html, measure),
    }));
  } finally {
    await Promise.all([lectern.close(), chromium.close()]);
  }
}
