import { chromium } from "playwright-core";
import { findChromium } from "./find-chromium.mjs";
import { LOOPBACK } from "./loopback.mjs";

/** A Chromium that reaches no host but this one. */
export function launchChromium() {
  const args = [`--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE ${LOOPBACK}`, "--no-proxy-server", "--disable-quic"];
  return chromium.launch({ executablePath: findChromium(), args });
}
