// Each file of sites/ and widgets/ is a site. It exports `start()`, which gives `{ url, stop }`, and `errands`: lists of steps, by name.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { install } from "../install.mjs";

/** Next.js and its compiler double the install, so they are dev dependencies, and come only when asked for. */
const NEXT = "sites/next";

const namesIn = (folder) =>
  readdirSync(join(import.meta.dirname, folder))
    .filter((file) => file.endsWith(".mjs"))
    .sort()
    .map((file) => `${folder}/${file.slice(0, -".mjs".length)}`);

/** Installs the packages that the sites need, and gives each as `{ name, start, errands }`. */
export function loadSites(folders, { next = false } = {}) {
  install(import.meta.dirname, { dev: next });
  const names = folders.flatMap(namesIn).filter((name) => next || name !== NEXT);
  return Promise.all(names.map(async (name) => ({ name, ...(await import(`./${name}.mjs`)) })));
}
