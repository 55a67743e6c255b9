import { once } from "node:events";
import { Session } from "node:inspector";
import { Worker } from "node:worker_threads";
import { expect, onTestFinished, test } from "vitest";
import { endThread } from "./thread.ts";

const RUNAWAY = `const { parentPort } = require("node:worker_threads");
  globalThis.probe = () => { parentPort.postMessage("probed"); for (;;); };
  parentPort.postMessage("running");
  for (;;);`;

test("a thread ends though it is told to in the middle of a probe", async () => {
  const thread = new Worker(RUNAWAY, { eval: true });
  onTestFinished(() => thread.terminate());
  await once(thread, "message");
  const session = new Session();
  session.connect();
  onTestFinished(() => session.disconnect());
  const message = JSON.stringify({ id: 1, method: "Runtime.evaluate", params: { expression: "probe()" } });
  session.on("NodeWorker.attachedToWorker", ({ params: { sessionId } }) =>
    session.post("NodeWorker.sendMessageToWorker", { sessionId, message }),
  );
  session.post("NodeWorker.enable", { waitForDebuggerOnStart: false });
  await once(thread, "message");

  await endThread(thread);
  expect(thread.threadId).toBe(-1);
});
