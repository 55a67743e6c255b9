// A library on a production build of the Next.js App Router: hydration, streaming, client navigation, a server action.
import { execFileSync, spawn } from "node:child_process";
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { built, npm, own, root } from "../kit/build.mjs";

const cli = npm("next/dist/bin/next");
const env = { ...process.env, NODE_ENV: "production", NEXT_TELEMETRY_DISABLED: "1", NEXT_IGNORE_INCORRECT_LOCKFILE: "1", NO_COLOR: "1" };

export async function start() {
  const cwd = await built("next", (out) => {
    cpSync(own("next"), out, { recursive: true });
    const config = { turbopack: { root }, outputFileTracingRoot: root, experimental: { cpus: 1 } };
    writeFileSync(join(out, "next.config.mjs"), `export default ${JSON.stringify(config)};`);
    execFileSync(process.execPath, [cli, "build"], { cwd: out, env, stdio: "pipe" });
  });
  const server = spawn(process.execPath, [cli, "start", "--hostname", "127.0.0.1", "--port", "0"], {
    cwd,
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const stop = () => void server.kill("SIGKILL");
  process.once("exit", stop);
  const url = await new Promise((resolve, reject) => {
    let log = "";
    server.stdout.on("data", (chunk) => /Ready in/.test((log += chunk)) && resolve(log.match(/http:\/\/127\.0\.0\.1:\d+/)[0]));
    server.once("exit", () => reject(new Error(`next start ended: ${log}`)));
  });
  await fetch(`${url}/reserve`).then((response) => response.text()); // The first request loads the server's code.
  return { url, stop };
}

export const errands = {
  "hydrate, then navigate on the client": [
    { open: "/" },
    { see: "Bookmarks: 0" },
    { click: "Add a bookmark" },
    { click: "Persuasion" },
    { see: "7 copies are on the shelf" },
    { see: "Bookmarks: 1" },
    { back: true },
    { see: "Middlemarch" },
    { see: "Bookmarks: 1" },
  ],
  "a streamed Suspense boundary": [{ open: "/books/1" }, { see: "4 copies are on the shelf" }, { notSee: "Counting copies" }],
  "a server action that fails, then sets a cookie": [
    { open: "/reserve" },
    { click: "Add a bookmark" },
    { fill: { "Card number": "12x" }, enter: true },
    { see: "12x is not a card number" },
    { fill: { Title: "Persuasion", "Card number": "204518" } },
    { click: "Hold it" },
    { see: "Holding Persuasion for card 204518" },
    { see: "Bookmarks: 1" },
  ],
};
