import { chromium } from "playwright-core";
import { findChromium } from "./find-chromium.mjs";
import { LOOPBACK } from "./loopback.mjs";

/** With these, Chromium reaches no host but this one. */
export const LOOPBACK_ARGS = [`--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE ${LOOPBACK}`, "--no-proxy-server", "--disable-quic"];

export function launchChromium() {
  return chromium.launch({ executablePath: findChromium(), args: LOOPBACK_ARGS });
}
