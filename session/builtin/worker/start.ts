// A worker's first file, which runs the rest.
import { parentPort, workerData } from "node:worker_threads";
import { OwnScript } from "../../workers/own-script.ts";
import type { ThreadSetUp, ThreadStarted } from "../../workers/thread.ts";

/** The build gives it. */
declare const ENGINE_HASH: string;

const { codeFolder } = workerData as ThreadSetUp;
const engine = new OwnScript<typeof import("./main.ts")>(new URL("engine.cjs", import.meta.url), ENGINE_HASH, codeFolder);
engine.run().hostTabs((folder) => engine.keep(folder));
parentPort!.postMessage({ isKept: engine.isKept } satisfies ThreadStarted);
