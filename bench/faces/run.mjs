// `npm run faces`: what a step of the shell costs, and a call that one replica passes to another.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { startDemoSite } from "../../fixtures/demo/site.mjs";
import { freePort } from "../../fixtures/free-port.mjs";
import { runSuite } from "../command.mjs";
import { median } from "../statistics.mjs";

const CLI = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));
const LOOPBACK = ["--allow-host", "127.0.0.1", "--allow-private", "127.0.0.1"];

async function medianMs(times, work) {
  const all = [];
  for (let count = 0; count < times; count++) {
    const began = performance.now();
    await work();
    all.push(performance.now() - began);
  }
  return median(all);
}

async function shell(url, folder) {
  const node = (...args) => once(spawn(process.execPath, args, { env: { XDG_RUNTIME_DIR: folder }, stdio: "ignore" }), "exit");
  await node(CLI, "open", url, ...LOOPBACK);
  const [bare, step] = [await medianMs(30, () => node("-e", "0")), await medianMs(30, () => node(CLI, "read"))];
  await node(CLI, "close");
  console.log(`A step of the shell: ${step.toFixed(0)} ms, ${(step / bare).toFixed(1)} times node -e 0 (${bare.toFixed(0)} ms)`);
}

async function replicas(url, folder, children) {
  const storePort = await freePort();
  children.push(spawn("redis-server", ["--port", String(storePort), "--bind", "127.0.0.1", "--save", ""], { stdio: "ignore" }));
  async function start(isReplica) {
    const port = await freePort();
    const [address, path] = [`http://127.0.0.1:${port}`, join(folder, `${port}.json`)];
    writeFileSync(
      path,
      JSON.stringify({ serve: { port, cluster: isReplica ? { store: `redis://127.0.0.1:${storePort}`, address } : undefined } }),
    );
    children.push(spawn(process.execPath, [CLI, "serve", "--config", path, ...LOOPBACK]));
    await once(children.at(-1).stdout, "data");
    return async (tool, args) => (await fetch(`${address}/v1/tools/${tool}`, { method: "POST", body: JSON.stringify(args) })).json();
  }
  const [alone, owner, other] = [await start(false), await start(true), await start(true)];
  for (const [title, opener, caller] of [
    ["with no store", alone, alone],
    ["at the replica that has the session", owner, owner],
    ["passed on by another", owner, other],
  ]) {
    const { session } = await opener("web.open", { url });
    console.log(`web.read ${title}: ${(await medianMs(500, () => caller("web.read", { session }))).toFixed(1)} ms`);
  }
}

await runSuite("npm run faces\n\nIt needs redis-server on the PATH.", {}, async () => {
  execFileSync("redis-server", ["--version"]);
  const [site, folder, children] = [await startDemoSite(), mkdtempSync(join(tmpdir(), "lectern-")), []];
  try {
    await shell(site.url, folder);
    await replicas(site.url, folder, children);
    return true;
  } finally {
    for (const child of children) child.kill("SIGKILL");
    site.stop();
    rmSync(folder, { recursive: true, force: true });
  }
});
