// Uses nothing but Node, since it runs before the packages are there.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Installs a folder's packages, unless that was done from the same lock and with as much. */
export function install(folder, { dev = false } = {}) {
  const lock = readFileSync(join(folder, "package-lock.json"), "utf8");
  const stamp = (withDev) => join(folder, "node_modules", withDev ? ".installed-with-dev" : ".installed");
  if ([stamp(true), stamp(dev)].some((file) => existsSync(file) && readFileSync(file, "utf8") === lock)) return;
  console.error(`Installing the packages of ${folder}`);
  const args = [
    "ci",
    "--prefix",
    folder,
    dev ? "--include=dev" : "--omit=dev",
    "--ignore-scripts",
    "--no-audit",
    "--no-fund",
    "--loglevel=error",
  ];
  execFileSync("npm", args, { stdio: ["ignore", process.stderr, "inherit"] });
  writeFileSync(stamp(dev), lock);
}
