import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { UsageError } from "../usage-error.mjs";
import { parseManifest } from "./manifest.mjs";
import { serveFiles } from "./server.mjs";

const manifestIn = (folder) => join(folder, "site.json");

function siteIn(folder) {
  const paths = readdirSync(folder, { recursive: true }).filter((path) => statSync(join(folder, path)).isFile());
  const files = paths.map((path) => [`/${path}`, readFileSync(join(folder, path))]);
  const file = manifestIn(folder);
  return { name: basename(folder), ...parseManifest(readFileSync(file), file), start: () => serveFiles(files) };
}

/** The folder is a site, or holds sites. */
export function sitesIn(folder) {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) throw new UsageError(`${folder} is not a folder. Check --fixtures.`);
  const candidates = [folder, ...readdirSync(folder).map((name) => join(folder, name))];
  const sites = candidates.filter((candidate) => existsSync(manifestIn(candidate))).map(siteIn);
  if (sites.length === 0) throw new UsageError(`There is no site.json in ${folder} or its folders. See docs/benchmark.md for the format.`);
  return sites;
}
