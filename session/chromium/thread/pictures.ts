// Pictures of a window, and of the two things that a context is made only to picture.
import { VIEWPORT } from "../../../base/screen.ts";
import { responseOf, type WholeResponse } from "../../../engine/net/messages.ts";
import { isHttp } from "../../../engine/url/href.ts";
import type { Rectangle } from "../../../reader/page/page-node.ts";
import type { Snapshot } from "../../driver/snapshot.ts";
import { rebuild } from "../page/rebuild.js";
import { load } from "./loading.ts";
import { rest } from "./settling.ts";
import type { Stage } from "./stage.ts";
import type { Window } from "./window.ts";

const MAX_SETTLING_MS = 5000;
const NO_SCRIPTS = "script-src 'none'; object-src 'none'; form-action 'none'";

export async function pictureOfWindow({ page }: Window, covered: Rectangle[] = []): Promise<Uint8Array> {
  const bytes = await page.screenshot({ caret: "initial" });
  if (covered.length === 0) return bytes;
  const { PNG } = (await import("pngjs")).default;
  const image = PNG.sync.read(bytes);
  const within = (value: number, size: number) => Math.min(Math.max(Math.round(value), 0), size);
  for (const { x, y, width, height } of covered) {
    const [left, right] = [x - 2, x + width + 2].map((edge) => within(edge, VIEWPORT.width));
    for (let row = within(y - 2, image.height); row < within(y + height + 2, image.height); row++) {
      image.data.fill(Buffer.of(0, 0, 0, 255), (row * image.width + left) * 4, (row * image.width + right) * 4);
    }
  }
  return PNG.sync.write(image);
}

export async function pictureOfResponse(stage: Stage, response: WholeResponse): Promise<Uint8Array> {
  const { current } = stage.windows;
  await load(stage, current, response);
  // The first wait is for the load. The second is as after a click, and sees a chart's animation to its end.
  for (let round = 0; round < 2; round++)
    await rest(stage, { at: Date.now(), isTyping: false }, AbortSignal.timeout(MAX_SETTLING_MS)).catch(() => {});
  return pictureOfWindow(current);
}

/** The page's scripts have run once already, in the built-in engine, and nothing that they did is done again. */
export async function drawSnapshot(stage: Stage, snapshot: Snapshot): Promise<Uint8Array> {
  const { current } = stage.windows;
  const url = isHttp(snapshot.url) ? snapshot.url : "http://page.invalid/";
  const blank = responseOf(url, "text/html; charset=utf-8", Buffer.from(snapshot.isQuirks ? " " : "<!doctype html>"));
  blank.headers.push(["content-security-policy", NO_SCRIPTS]);
  await load(stage, current, blank);
  await rest(stage, undefined, AbortSignal.timeout(MAX_SETTLING_MS));
  stage.traffic.waitsForPictures = true;
  // As text, since Playwright's own way of passing a large tree takes seconds.
  await current.page.evaluate(`(${rebuild})(JSON.parse(${JSON.stringify(JSON.stringify(snapshot))}))`);
  await rest(stage, undefined, AbortSignal.timeout(MAX_SETTLING_MS)).catch(() => {});
  return current.page.screenshot({ animations: "disabled" });
}
