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
export const startService = (options, cli) => startServiceWith(["--port", "0", ...configured(options)], { cli });

export async function startServiceWith(flags, { cli = CLI, env } = {}) {
  const child = start(process.execPath, [cli, "serve", ...flags], { env });
  const [line] = await once(createInterface(child.stdout), "line");
  const [url] = line.match(/http:\S+/);
  const request = (path, init) => fetch(url + path, init);
  const call = async (tool, args, headers) =>
    (await request(`/v1/tools/${tool}`, { method: "POST", headers, body: JSON.stringify(args) })).json();
  return { child, url, request, call };
}

/** For `skipIf`: whether none of these programs is on the PATH. Where CI is set nothing may be skipped, so it throws instead. */
export function isMissing(...programs) {
  if (programs.some((program) => spawnSync("sh", ["-c", `command -v ${program}`]).status === 0)) return false;
  if (process.env.CI) throw new Error(`These tests need ${programs.join(" or ")} on the PATH. Install it, or unset CI to skip them.`);
  return true;
}
