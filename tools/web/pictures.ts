// The two kinds of picture: of an address, which Chromium loads and runs itself, and of a session, whose page it only draws.
import type { Page } from "playwright-core";
import { LecternError } from "../../base/errors.ts";
import { headerValue, responseOf } from "../../engine/net/messages.ts";
import { isHttp } from "../../engine/url/href.ts";
import type { SaveableFile, Session } from "../../session/session.ts";
import { rebuild } from "../screenshot/rebuild.js";
import { Relay } from "../screenshot/relay.ts";
import type { ToolCall } from "./tool.ts";

const SCRIPTED_QUIET_MS = 500;
const DRAWN_QUIET_MS = 150;
const MAX_SETTLING_MS = 5000;
const DRAWABLE = /^\s*(text\/(html|plain|xml)|image\/|application\/(xhtml\+xml|xml|json))/i;
const NO_SCRIPTS = "script-src 'none'; object-src 'none'; form-action 'none'";

export function pictureOfAddress(call: ToolCall, url: string): Promise<SaveableFile> {
  return call.browser.withTemporarySession(call, async (session) => {
    const document = await session.download(call, url);
    if (!DRAWABLE.test(headerValue(document.headers, "content-type") ?? "text/html")) {
      throw new LecternError("unsupported_type", "Only a page or an image can be pictured. Read this with web.fetch or web.ask.");
    }
    return take(call, session, document.url, async (relay) => {
      await relay.show(document);
      await relay.settle(SCRIPTED_QUIET_MS, MAX_SETTLING_MS);
    });
  });
}

/** The page's scripts have run once already, in the session, and nothing that they did is done again. */
export async function pictureOfSession(call: ToolCall, session: Session): Promise<SaveableFile> {
  const snapshot = call.mask.within(await session.send(call, { kind: "snapshot" }));
  const blank = responseOf(snapshot.url, "text/html; charset=utf-8", Buffer.from(snapshot.isQuirks ? "" : "<!doctype html>"));
  if (!isHttp(blank.url)) blank.url = "http://page.invalid/";
  blank.headers.push(["content-security-policy", NO_SCRIPTS]);
  return take(call, session, snapshot.url, async (relay, page) => {
    relay.restrictTo(snapshot);
    await relay.show(blank);
    await page.waitForLoadState();
    // As text, since Playwright's own way of passing a large tree takes seconds.
    await page.evaluate(`(${rebuild})(JSON.parse(${JSON.stringify(JSON.stringify(snapshot))}))`);
    await relay.settle(DRAWN_QUIET_MS, MAX_SETTLING_MS);
  });
}

async function take(
  call: ToolCall,
  session: Session,
  url: string,
  stage: (relay: Relay, page: Page) => Promise<void>,
): Promise<SaveableFile> {
  const bytes = await session.lendNetwork(call, (fetch, signal) => call.camera.take((page) => stage(new Relay(page, fetch), page), signal));
  return { bytes, url, name: "screenshot.png" };
}
