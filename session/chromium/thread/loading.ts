import { LecternError } from "../../../base/errors.ts";
import type { WholeResponse } from "../../../engine/net/messages.ts";
import { isHttp, withoutFragment } from "../../../engine/url/href.ts";
import { GREETING_URL } from "../protocol.ts";
import type { Stage } from "./stage.ts";
import type { Window } from "./window.ts";

/** Sends a window to an address, or shows it a response that is already here. It does not wait for the document. */
export async function load({ requests, state, windows }: Stage, window: Window, to: string | WholeResponse): Promise<void> {
  const { cdp, page } = window;
  const url = typeof to === "string" ? to : to.url;
  if (!isHttp(url)) throw new LecternError("network", "Only http and https addresses can be loaded. Use another address.", url);
  if (typeof to !== "string") {
    if (!isHttp(page.url())) await cdp.send("Page.navigate", { url: GREETING_URL });
    requests.ready = to;
  }
  await state.seedSessionStorage(window, new URL(url).origin);
  window.isNavigating = true;
  const isHere = typeof to !== "string" && url.includes("#") && withoutFragment(url) === withoutFragment(page.url());
  if (isHere) return void (await cdp.send("Page.reload"));
  void cdp.send("Page.navigate", { url }).then(({ errorText }) => {
    if (!errorText || errorText === "net::ERR_ABORTED") return;
    windows.stayed(window.id, new LecternError("network", `Chromium could not load the page (${errorText}). Use another address.`));
  });
}
