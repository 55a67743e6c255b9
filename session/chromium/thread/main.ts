// Chromium's thread. It starts one Chromium, and gives each session a context in it.
import { parentPort, workerData } from "node:worker_threads";
import type { CDPSession } from "playwright-core";
import type { FromThread, Launch, ProxyPorts, ToThread } from "../protocol.ts";
import { Context } from "./context.ts";
import { FreshContexts } from "./fresh-contexts.ts";
import { Interception } from "./interception.ts";
import { launchChromium } from "./launch.ts";

const launch: Launch = workerData;

async function tellPid(cdp: CDPSession): Promise<void> {
  const { processInfo } = await cdp.send("SystemInfo.getProcessInfo");
  parentPort!.postMessage({ pid: processInfo.find(({ type }) => type === "browser")!.id } satisfies FromThread);
}

async function start(proxy: ProxyPorts) {
  const browser = await launchChromium(launch, proxy);
  const cdp = await browser.newBrowserCDPSession();
  browser.once("disconnected", () => process.exit());
  await tellPid(cdp);
  return { browser, cdp, fresh: new FreshContexts(browser, launch), interception: await Interception.start(cdp) };
}

let started: ReturnType<typeof start> | undefined;

// A page may go at any moment, and all that was asked of it then fails.
process.on("unhandledRejection", (error) => launch.debug && console.error(error));

parentPort!.on("message", async (message: ToThread) => {
  if (message === "check") return tellPid((await started!).cdp);
  if (message !== "close") return void new Context(message, launch, (started ??= start(message.proxy)));
  await Promise.resolve(started)
    .then((chromium) => chromium?.browser.close())
    .finally(() => process.exit());
});
