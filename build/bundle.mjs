// Bundles the library, the command and the worker. A cold start that reads a few files is several times
// faster than one that resolves hundreds, so only the packages under `dependencies` stay outside.
// Those that face the network on the main thread are among them, so that a user can audit and replace them.
import { readFileSync, rmSync } from "node:fs";
import { build } from "esbuild";
import { inlineEnums } from "./inline-enums.mjs";
import { escapeWideCharacters, requireBuiltins, requireDependencies, tablesApart } from "./start-up.mjs";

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

/**
 * Parsing a file takes six times its size, which the C library keeps for the thread afterwards. So the worker's code is cut into
 * pieces. Naming these files as entry points makes the cuts; their own outputs are not needed.
 */
const WORKER_CUTS = {
  "cut-parser": "engine/html/parser/tree-builder.ts",
  "cut-cascade": "engine/css/cascade/computed.ts",
  "cut-window": "engine/html/navigation/navigable.ts",
  "cut-interfaces": "engine/generated/registry.ts",
};

/** Every output lies directly in dist/, so any module may find its neighbours through `import.meta.url`. */
export async function bundle() {
  const groups = [
    { index: "tools/index.ts", commands: "tools/commands.ts" },
    { cli: "tools/cli.ts" },
    { worker: "session/builtin/worker/main.ts", ...WORKER_CUTS },
    { chromium: "session/chromium/thread/main.ts" },
  ];
  const results = await Promise.all(
    groups.map((entryPoints) =>
      build({
        ...bundleOptions,
        entryPoints,
        splitting: !entryPoints.cli,
        plugins: [requireBuiltins, requireDependencies, tablesApart, inlineEnums],
      }),
    ),
  );
  results.flatMap(({ metafile }) => Object.keys(metafile.outputs)).forEach(escapeWideCharacters);
  for (const name of Object.keys(WORKER_CUTS)) rmSync(`dist/${name}.js`);
  return results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
}
