// Bundles the library, the command and the worker. A cold start that reads a few files is several times
// faster than one that resolves hundreds, so only the packages under `dependencies` stay outside.
// Those that face the network on the main thread are among them, so that a user can audit and replace them.
import { readFileSync } from "node:fs";
import { build } from "esbuild";
import { inlineEnums } from "./inline-enums.mjs";
import { scriptOptions, wrapAsFunction } from "./own-script.mjs";
import { escapeWideCharacters, requireBuiltins, requireDependencies, tablesApart } from "./start-up.mjs";
import { bundleWorker } from "./worker.mjs";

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
  // Names stay, for the sake of stack traces.
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
  metafile: true,
  logLevel: "warning",
};

/** Node takes a millisecond to find and read each piece, so the commands are one file, whose modules run on first use. */
async function bundleCommands() {
  const options = {
    ...bundleOptions,
    splitting: false,
    plugins: [requireBuiltins, requireDependencies(bundleOptions.external), tablesApart],
  };
  const commands = await build({ ...scriptOptions(options), entryPoints: { commands: "tools/commands.ts" } });
  const define = { ...options.define, COMMANDS_HASH: `"${wrapAsFunction("dist/commands.cjs")}"` };
  return [commands, await build({ ...options, entryPoints: { cli: "tools/cli.ts" }, define })];
}

/** Every output lies directly in dist/, so any module may find its neighbours through `import.meta.url`. */
export async function bundle() {
  const plugins = [requireBuiltins, requireDependencies(["ipaddr.js", "http-cache-semantics"]), tablesApart];
  const groups = [
    { entryPoints: { index: "tools/index.ts" }, plugins },
    { entryPoints: { chromium: "session/chromium/thread/main.ts" }, plugins },
  ];
  const outcomes = await Promise.all([
    ...groups.map((options) => build({ ...bundleOptions, ...options })),
    bundleCommands(),
    bundleWorker({ ...bundleOptions, plugins: [tablesApart, inlineEnums] }),
  ]);
  const results = outcomes.flat();
  results.flatMap(({ metafile }) => Object.keys(metafile.outputs)).forEach(escapeWideCharacters);
  return results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
}
