// Runs the built command.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { LOOPBACK, temporaryFolder } from "./support.mjs";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const CLI = join(ROOT, "dist/cli.js");

export function fileWith(name, content, folder = temporaryFolder()) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

/** The flags for a configuration that is confined to loopback. */
export const configured = (options = {}) => ["--config", fileWith("lectern.json", JSON.stringify({ ...LOOPBACK, ...options }))];

function start(program, args, { env, cwd } = {}) {
  const child = spawn(program, args, { cwd, env: { ...process.env, ...env } });
  onTestFinished(() => void child.kill("SIGKILL"));
  return child;
}

export async function runProgram(program, args, { input = "", ...options } = {}) {
  const child = start(program, args, options);
  child.stdin.on("error", () => {}).end(input);
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "exit")]);
  return { stdout, stderr, code };
}

export const lectern = (args, options) => runProgram(process.execPath, [CLI, ...args], options);

/** Starts `lectern serve` on a free port. */
export async function startService(options, cli = CLI) {
  const child = start(process.execPath, [cli, "serve", "--port", "0", ...configured(options)]);
  const [line] = await once(createInterface(child.stdout), "line");
  const [url] = line.match(/http:\S+/);
  const request = (path, init) => fetch(url + path, init);
  const call = async (tool, args, headers) =>
    (await request(`/v1/tools/${tool}`, { method: "POST", headers, body: JSON.stringify(args) })).json();
  return { child, url, request, call };
}

export const isMissing = (program) => spawnSync("sh", ["-c", `command -v ${program}`]).status !== 0;
