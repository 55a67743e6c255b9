// A worker's first file. It runs the rest, which is one script, from V8's compiled code if an earlier worker has left that.
// Parsing it takes longer than most pages do, and some 30 MB that the C library then keeps for the thread.
import { fileURLToPath } from "node:url";
import { cachedDataVersionTag, setFlagsFromString } from "node:v8";
// oxlint-disable-next-line no-restricted-imports -- It runs our own code, and never a page's.
import { Script } from "node:vm";
import { workerData } from "node:worker_threads";
import { freeLargeBuffer, largeBuffer, readLargeFile } from "../../../base/large-buffers.ts";
import type { ThreadSetUp } from "../../workers/thread.ts";
import { CodeStore } from "./code-store.ts";

/** The build gives both. */
declare const WORKER_HASH: string;
declare const require: NodeJS.Require;

const filename = fileURLToPath(new URL("engine.cjs", import.meta.url));
const { codeFolder, isForOnePage } = workerData as ThreadSetUp;
const key = `${WORKER_HASH} ${cachedDataVersionTag()}`;

function compile(): { script: Script; isCached: boolean } {
  const cachedData = new CodeStore("", codeFolder).get(key, largeBuffer);
  const source = readLargeFile(filename);
  const script = new Script(source.toString("latin1"), { filename, cachedData });
  freeLargeBuffer(source);
  return { script, isCached: script.cachedDataRejected === false };
}

let { script, isCached } = compile();

/** After a page, so that the functions which it needed are in it. */
async function keepCompiled(folder: string | null): Promise<void> {
  if (isCached || !folder || folder !== codeFolder) return;
  isCached = true;
  const store = new CodeStore("", folder);
  store.set(key, script.createCachedData(), true);
  await store.written;
}

const main: typeof import("./main.ts") = script.runInThisContext()(require, (name: string) => import(name), import.meta.url);
main.hostTabs(keepCompiled);

// V8 would begin to optimise QuickJS, and the process would wait 100 ms for that before it exits. A changed flag voids all compiled
// code, Node's own too, so this comes last.
if (isForOnePage && isCached) setFlagsFromString("--wasm-tiering-budget=50000000");
