import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { availableParallelism, cpus, loadavg } from "node:os";
import { findChromium } from "../engines/find-chromium.mjs";

const readJson = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url)));

/** What the figures were measured on. */
export function describeMachine(withChromium) {
  const installed = (name) => [name, readJson(`../node_modules/${name}/package.json`).version];
  const chromiumVersion = () => /\d[\d.]+/.exec(execFileSync(findChromium(), ["--version"], { encoding: "utf8", stdio: "pipe" }))?.[0];
  return {
    processor: cpus()[0]?.model,
    cores: availableParallelism(),
    loadAverage: loadavg()[0],
    versions: {
      node: process.versions.node,
      lectern: readJson("../../package.json").version,
      ...(withChromium && { chromium: chromiumVersion() }),
      ...Object.fromEntries(["playwright-core", "jsdom", "happy-dom", "@mozilla/readability", "linkedom", "turndown"].map(installed)),
    },
  };
}
