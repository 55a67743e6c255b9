// Bundles the library, the command and the worker. A cold start that reads a few files is several times
// faster than one that resolves hundreds, so only the packages under `dependencies` stay outside.
import { readFileSync } from "node:fs";
import { build } from "esbuild";
import { inlineEnums } from "./inline-enums.mjs";
import { escapeWideCharacters, requireBuiltins, tablesApart } from "./start-up.mjs";

const manifest = JSON.parse(readFileSync("package.json", "utf8"));

export const bundleOptions = {
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20.19",
  outdir: "dist",
  external: Object.keys({ ...manifest.dependencies, ...manifest.optionalDependencies, ...manifest.peerDependencies }),
  define: { LECTERN_VERSION: JSON.stringify(manifest.version) },
  banner: { js: `import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);` },
  // Every worker keeps the source in memory. Names stay, for the sake of stack traces.
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
  metafile: true,
  logLevel: "warning",
};

/** Every output lies directly in dist/, so any module may find its neighbours through `import.meta.url`. */
export async function bundle() {
  const groups = [{ index: "src/index.ts", cli: "src/cli.ts" }, { worker: "src/session/worker/main.ts" }];
  const results = await Promise.all(
    groups.map((entryPoints) => build({ ...bundleOptions, entryPoints, plugins: [requireBuiltins, tablesApart, inlineEnums] })),
  );
  results.flatMap(({ metafile }) => Object.keys(metafile.outputs)).forEach(escapeWideCharacters);
  return results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
}
