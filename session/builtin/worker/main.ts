// A worker thread. It hosts one tab after another.
import { parentPort, workerData } from "node:worker_threads";
import { useCompiled } from "../../../engine/script/quickjs/module.ts";
import { MEMORY_PROBE, type TabSetUp } from "../../workers/protocol.ts";
import type { ThreadSetUp } from "../../workers/thread.ts";
import { isSwollen, trimWhenIdle } from "./garbage.ts";
import { TabHost } from "./tab-host.ts";

let host: TabHost | undefined;
let hasFaulted = false;

const isReusable = async (): Promise<boolean> => !hasFaulted && !(await isSwollen());

// One task's fault should not lose the page. The thread hosts no further tab, though.
process.on("uncaughtException", (error) => {
  hasFaulted = true;
  host?.reportFault(error);
});

// Standard output may be an MCP connection, where a library's stray line would break the protocol.
console.log = console.info = console.debug = console.error;

Object.assign(globalThis, { [MEMORY_PROBE]: () => host?.checkMemory() });

/** `keepCompiled` is called as each tab closes, with its folder for compiled code. */
export function hostTabs(keepCompiled: (folder: string | null) => Promise<void>): void {
  useCompiled((workerData as ThreadSetUp).quickJs);
  trimWhenIdle();
  parentPort!.on("message", (setUp: TabSetUp) => {
    const opened = (host = new TabHost(setUp, () => keepCompiled(setUp.code.folder).then(isReusable)));
    setUp.port.once("close", () => host === opened && (host = undefined));
  });
}
