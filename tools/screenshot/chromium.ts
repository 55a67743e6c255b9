// Starts the machine's own Chromium, with no way to the network.
import type { Browser } from "playwright-core";
import { LecternError } from "../../base/errors.ts";
import type { WebOptions } from "../options/options.ts";
import { findChromium } from "./find-chromium.ts";

/** Its requests are intercepted and given to the gateway. Whatever slips past that, such as a preconnect or WebRTC, finds no way out. */
const NO_NETWORK = [
  "--proxy-server=http://nowhere.invalid",
  "--proxy-bypass-list=<-loopback>",
  "--host-resolver-rules=MAP * ~NOTFOUND",
  "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
  "--webrtc-ip-handling-policy=disable_non_proxied_udp",
  "--disable-quic",
];

export async function launchChromium(screenshots: WebOptions["screenshots"]): Promise<Browser> {
  // Chromium's sandbox cannot start as root.
  const { chromium: path, sandbox = process.getuid?.() !== 0 } = typeof screenshots === "object" ? screenshots : {};
  const { chromium } = await import("playwright-core").catch(() => {
    throw unavailable("playwright-core is not installed. Ask the operator to run `npm install playwright-core`.");
  });
  const executablePath = path ?? findChromium();
  if (!executablePath)
    throw unavailable("no Chromium, Chrome or Edge was found. Ask the operator to install one, or to set screenshots.chromium.");
  const ownSignals = { handleSIGINT: false, handleSIGTERM: false, handleSIGHUP: false };
  return chromium.launch({ executablePath, args: NO_NETWORK, chromiumSandbox: sandbox, ...ownSignals }).catch((error: Error) => {
    const cause = /sandbox/i.test(error.message.replaceAll("--no-sandbox", ""))
      ? "screenshots.sandbox, since its sandbox failed"
      : "screenshots.chromium";
    throw unavailable(`Chromium did not start from ${executablePath}. Ask the operator to check ${cause}.`);
  });
}

function unavailable(why: string): LecternError {
  return new LecternError("internal", `No picture can be taken: ${why}`);
}
