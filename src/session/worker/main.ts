// A worker thread. It hosts one tab after another.
import { setMaxListeners } from "node:events";
import { getHeapStatistics } from "node:v8";
import { parentPort } from "node:worker_threads";
import { MB } from "../../engine/units.ts";
import { trimWhenIdle } from "./idle-trim.ts";
import type { TabSetUp } from "./protocol.ts";
import { TabHost } from "./tab-host.ts";

/** A thread that a large page has swollen gives its memory back by ending. */
const MAX_REUSED_BYTES = 384 * MB;

let host: TabHost | undefined;
let hasFaulted = false;

function isReusable(): boolean {
  const { total_heap_size: heap, external_memory: external } = getHeapStatistics();
  return !hasFaulted && heap + external < MAX_REUSED_BYTES;
}

// One task's fault should not lose the page. The thread hosts no further tab, though.
process.on("uncaughtException", (error) => {
  hasFaulted = true;
  host?.reportFault(error);
});

// Standard output may be an MCP connection, where a library's stray line would break the protocol.
console.log = console.info = console.debug = console.error;
// One signal stops all of a page's requests.
setMaxListeners(0);

trimWhenIdle();
parentPort!.on("message", (setUp: TabSetUp) => (host = new TabHost(setUp, isReusable)));
