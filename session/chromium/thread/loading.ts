import { LecternError } from "../../../base/errors.ts";
import type { WholeResponse } from "../../../engine/net/messages.ts";
import { isHttp, withoutFragment } from "../../../engine/url/href.ts";
import { GREETING_URL, SECURE_GREETING_URL } from "../protocol.ts";
import { unavailable } from "./launch.ts";
import type { Stage } from "./stage.ts";
import type { Window } from "./window.ts";

/** For a context that goes by the proxy rules on Chromium's command line, which a managed browser's policy overrules. */
export async function greetBothPorts({ cdp }: Window): Promise<void> {
  const { errorText } = await cdp.send("Page.navigate", { url: GREETING_URL });
  if (errorText !== "net::ERR_ABORTED")
    throw unavailable("a policy sets its proxy, so assetHosts cannot hold. Ask the operator to set chromium.path to an unmanaged one.");
  await cdp.send("Page.navigate", { url: SECURE_GREETING_URL });
}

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
