// A page's budget is checked between steps of its work, and one step may take gigabytes: a PDF's stream, a selector of a million parts.
// So when the process has grown, every worker is interrupted and made to measure itself. Only the inspector can interrupt a thread and
// let it go on. This use of it opens no port.
import { isMainThread } from "node:worker_threads";
import { MB } from "../../base/units.ts";
import { MEMORY_PROBE } from "./protocol.ts";
import { WORKER_URL } from "./thread.ts";

const LOOK_MS = 50;
/** The growth that is worth a probe: this share of the smallest limit, within bounds. */
const STEP_SHARE = 1 / 4;
const [LEAST_STEP_BYTES, MOST_STEP_BYTES] = [16 * MB, 128 * MB];
/** A worker in a long native call answers late. The others are not left unwatched for it. */
const ANSWER_MS = 250;

const watched = new Set<{ stepBytes: number }>();
let timer: NodeJS.Timeout | undefined;
/** The least that the process has held since the last probe. */
let lowBytes = Infinity;

/** Gives the function that ends the watch. */
export function watchMemory(limitBytes: number): () => void {
  const entry = { stepBytes: Math.min(Math.max(limitBytes * STEP_SHARE, LEAST_STEP_BYTES), MOST_STEP_BYTES) };
  watched.add(entry);
  if (process.features.inspector) timer ??= setTimeout(look, LOOK_MS).unref();
  return () => void watched.delete(entry);
}

async function look(): Promise<void> {
  if (watched.size === 0) return void (timer = undefined);
  const bytes = process.memoryUsage.rss();
  lowBytes = Math.min(lowBytes, bytes);
  const hasGrown = [...watched].some(({ stepBytes }) => bytes - lowBytes >= stepBytes);
  if (hasGrown && (await probeWorkers())) lowBytes = bytes;
  timer!.refresh();
}

/** Says whether all answered. A probe that was not answered in time is lost. */
async function probeWorkers(): Promise<boolean> {
  const session = new (process.getBuiltinModule("node:inspector").Session)();
  if (isMainThread) session.connect();
  else session.connectToMainThread();
  const message = JSON.stringify({ id: 1, method: "Runtime.evaluate", params: { expression: `globalThis.${MEMORY_PROBE}?.()` } });
  let unanswered = 0;
  await new Promise<void>((resolve) => {
    setTimeout(resolve, ANSWER_MS).unref();
    session.on("NodeWorker.receivedMessageFromWorker", () => --unanswered === 0 && resolve());
    session.on("NodeWorker.attachedToWorker", ({ params: { sessionId, workerInfo } }) => {
      if (workerInfo.url !== WORKER_URL.href) return;
      unanswered++;
      session.post("NodeWorker.sendMessageToWorker", { sessionId, message });
    });
    session.post("NodeWorker.enable", { waitForDebuggerOnStart: false });
  });
  session.disconnect();
  return unanswered === 0;
}
