import { describe } from "vitest";
import { isMissing } from "../command.mjs";
import { openPage, openSession, serve, sharedWeb, startWeb } from "../support.mjs";

export const withChromium = describe.skipIf(isMissing("chromium-headless-shell", "chromium"));
export const IN_CHROMIUM = { chromium: true, engine: "chromium" };

/** Only a browser that paints can read the pixel back. */
export const PAINTED = `<canvas id="board" width="1200" height="600"></canvas><p id="out"></p><script>const pen = board.getContext("2d");
  pen.fillStyle = "#0a0"; pen.fillRect(0, 0, 1200, 600); if (pen.getImageData(1, 1, 1, 1).data[1] === 170) out.append("Painted")</script>`;

/** `define` is given the function that opens a page. */
export function inBothEngines(define) {
  describe("in the built-in engine", () => define(openPage));
  withChromium("in Chromium", () => define(openIn));
}

/** Options that are not JSON get a library, and so a Chromium, of their own. */
export async function openIn(routes, options = {}, caller) {
  const [site, all] = [await serve(routes), { ...IN_CHROMIUM, ...options }];
  return Object.assign(await openSession(all.approve || all.record || all.profiles ? startWeb(all) : sharedWeb(all), site.url(), caller), {
    site,
  });
}
