// Starts the machine's own Chromium, with no way to the network but Lectern's proxy.
import type { Browser } from "playwright-core";
import { LecternError } from "../../../base/errors.ts";
import { MB } from "../../../base/units.ts";
import type { Launch, ProxyPorts } from "../protocol.ts";
import { findChromium } from "./find-chromium.ts";

const NO_OTHER_WAY = [
  "--proxy-bypass-list=<-loopback>",
  // No prefetch looks a name up.
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
  "--webrtc-ip-handling-policy=disable_non_proxied_udp",
  "--disable-quic",
];

export async function launchChromium(
  { path, sandbox = process.getuid?.() !== 0, isVisible = false, limits }: Launch,
  proxy: ProxyPorts,
): Promise<Browser> {
  const { chromium } = await import("playwright-core").catch(() => {
    throw unavailable("playwright-core is not installed. Ask the operator to run `npm install playwright-core`.");
  });
  const executablePath = path ?? findChromium(isVisible);
  if (!executablePath)
    throw unavailable("no Chromium, Chrome or Edge was found. Ask the operator to install one, or to set chromium.path.");
  const args = [
    // Chromium sends WebSockets, and schemes with no rule, to the proxy called `socks`. Playwright lets a context have no such rules.
    `--proxy-server=https=${proxy.main};socks=${proxy.sockets}`,
    ...NO_OTHER_WAY,
    "--site-per-process",
    // The last of these flags wins, so this one repeats Playwright's mouse.
    "--blink-settings=lazyLoadEnabled=false,primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4",
    `--js-flags=--max-old-space-size=${Math.ceil(limits.memoryBytes / MB)}`,
  ];
  const ownSignals = { handleSIGINT: false, handleSIGTERM: false, handleSIGHUP: false };
  return chromium
    .launch({ executablePath, args, headless: !isVisible, chromiumSandbox: sandbox, ...ownSignals })
    .catch(({ message }: Error) => {
      if (isVisible && /X ?server|\$DISPLAY/i.test(message)) throw unavailable("there is no screen to show it on. Run this on a desktop.");
      const cause = /sandbox/i.test(message.replaceAll("--no-sandbox", ""))
        ? "chromium.sandbox, since its sandbox failed"
        : "chromium.path";
      throw unavailable(`it failed from ${executablePath}. Ask the operator to check ${cause}.`);
    });
}

export function unavailable(why: string): LecternError {
  return new LecternError("internal", `Chromium did not start: ${why}`);
}
