// Bundles the worker. Its code is the body of one function: V8 takes what a module declares for changeable, and folds none of it.
// session/builtin/worker/start.ts runs it.
import { createHash } from "node:crypto";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { build, transform } from "esbuild";
import { escapeWideCharacters } from "./start-up.mjs";

const ENGINE = "dist/engine.cjs";

/** What the engine loads on first use must throw its class of error. Whatever else the two have in common holds no state. */
const errorsApart = {
  name: "errors-apart",
  setup(build) {
    build.onResolve({ filter: /\/base\/errors\.ts$/ }, () => ({ path: "./errors.cjs", external: true }));
  },
};

/** Turns each `import()` into a call of the function that start.ts gives, and adds what it names to `entryPoints`. */
const importsApart = (entryPoints) => ({
  name: "imports-apart",
  setup(build) {
    build.onResolve({ filter: /\.ts$/ }, ({ path, kind, resolveDir }) => {
      if (kind !== "dynamic-import") return undefined;
      entryPoints[basename(path, ".ts")] = resolve(resolveDir, path);
      return { path: `./${basename(path, ".ts")}.js`, external: true };
    });
    build.onEnd(() => writeFileSync(ENGINE, readFileSync(ENGINE, "utf8").replace(/\bimport\((?="(\.\/|node:))/g, "importModule(")));
  },
});

/** Gives esbuild's results. */
export async function bundleWorker(moduleOptions) {
  const { define, target, lineLimit } = moduleOptions;
  const plugins = [errorsApart, ...moduleOptions.plugins];
  const asScript = (entryPoints, more) =>
    build({
      ...moduleOptions,
      entryPoints,
      plugins,
      splitting: false,
      format: "cjs",
      outExtension: { ".js": ".cjs" },
      banner: {},
      define: { ...define, "import.meta.url": "ownUrl" },
      ...more,
    });
  cpSync("reader/main-text/trained.json", "dist/trained.json");
  const onFirstUse = {};
  const engine = await asScript(
    { engine: "session/builtin/worker/main.ts" },
    { plugins: [importsApart(onFirstUse), ...plugins], lineLimit: 0 },
  );
  // Every worker holds the source. This shortens only the names inside functions, so stack traces still tell.
  const { code } = await transform(readFileSync(ENGINE, "utf8"), { minify: true, lineLimit, target });
  writeFileSync(ENGINE, `(function (require, importModule, ownUrl) { "use strict"; const module = {};\n${code}return module.exports; })`);
  escapeWideCharacters(ENGINE);
  const hash = createHash("sha256").update(readFileSync(ENGINE)).digest("hex");
  return Promise.all([
    engine,
    build({ ...moduleOptions, entryPoints: onFirstUse, plugins }),
    asScript({ errors: "base/errors.ts" }, { plugins: [] }),
    asScript(
      { worker: "session/builtin/worker/start.ts" },
      {
        define: { "import.meta.url": "ownUrl", WORKER_HASH: `"${hash}"` },
        banner: { js: `const ownUrl = require("node:url").pathToFileURL(__filename).href;` },
      },
    ),
  ]);
}
