// Sites are built on first use, and kept in .cache/ until their sources or the lock change.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

export const root = join(import.meta.dirname, "..");
/** A path inside an installed package. */
export const npm = (path) => join(root, "node_modules", path);
/** A path inside `sites/`. */
export const own = (path) => join(root, "sites", path);

/** The folder that `fill` has made from the `sources`. */
export async function cached(name, sources, fill) {
  const hash = createHash("sha256");
  for (const file of [join(root, "package-lock.json"), import.meta.filename, ...sources]) hash.update(file).update(readFileSync(file));
  const folder = join(root, ".cache", `${name}-${hash.digest("hex").slice(0, 12)}`);
  if (existsSync(join(folder, ".done"))) return folder;
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  await fill(folder);
  writeFileSync(join(folder, ".done"), "");
  return folder;
}

/** The folder that `fill` has made from `sites/<name>/`. */
export function built(name, fill) {
  const paths = readdirSync(own(name), { recursive: true }).map((path) => own(join(name, path)));
  return cached(name, [own(`${name}.mjs`), ...paths.filter((path) => statSync(path).isFile()).sort()], fill);
}

export function buildForProduction(options) {
  const define = { "process.env.NODE_ENV": '"production"' };
  return build({ absWorkingDir: root, bundle: true, minify: true, format: "esm", logLevel: "error", define, ...options });
}

/** A bundle of `sites/<name>/<entry>`, split at dynamic imports. */
export const bundle = (name, entry, options) =>
  built(name, (outdir) => buildForProduction({ entryPoints: [own(join(name, entry))], outdir, splitting: true, ...options }));
