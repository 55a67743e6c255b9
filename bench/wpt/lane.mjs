import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { EngineProcess } from "../engines/engine-process.mjs";
import { GRACE_MS, limitOf } from "./limits.mjs";
import { serveTests } from "./server.mjs";

const CHILD = new URL("child.mjs", import.meta.url);

const after = (ms, value) => sleep(ms, value, { ref: false });

/** Gives `{ status, message, passed, total, failures }`. */
async function runFile(file, { root, url, engine, current }) {
  await engine.ask("ready");
  current.limitMs = limitOf(readFileSync(join(root, file), "latin1"));
  current.path = `/${file.replace(/\.js$/, ".html")}`;
  const posted = new Promise((settle) => (current.settle = settle));
  const visit = engine.ask("visit", new URL(current.path, url).href).catch(({ message }) => ({ status: "crash", message }));
  const result = await Promise.race([posted, visit, after(current.limitMs + GRACE_MS, { status: "timeout", message: "no result" })]);

  const left = engine.ask("leave").then(
    () => visit,
    () => ({ status: "crash" }),
  );
  // After a fault the next file gets a new engine.
  if ((await Promise.race([left, after(GRACE_MS, { status: "crash" })]))?.status === "crash") await engine.kill();
  return { passed: 0, total: 0, failures: [], ...result };
}

/** Lends `use` a function that runs one file at a time, with a server and an engine of its own. */
export async function withLane(root, driver, use) {
  const current = {};
  const { url, stop } = await serveTests(root, current);
  try {
    await EngineProcess.with(driver, (engine) => use((file) => runFile(file, { root, url, engine, current })), CHILD);
  } finally {
    stop();
  }
}
