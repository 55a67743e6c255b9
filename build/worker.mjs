// Bundles the worker, which session/builtin/worker/start.ts runs.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { build, transform } from "esbuild";
import { scriptOptions, wrapAsFunction } from "./own-script.mjs";
import { pdfActualText } from "./pdf-actual-text.mjs";
import { requireOnFirstUse } from "./start-up.mjs";

const ENGINE = "dist/engine.cjs";

/** What the engine loads on first use must throw its class of error. Whatever else the two have in common holds no state. */
const errorsApart = {
  name: "errors-apart",
  setup(build) {
    build.onResolve({ filter: /\/base\/errors\.ts$/ }, () => ({ path: "./errors.cjs", external: true }));
  },
};

/** Leaves out what an `import()` names, and adds it to `entryPoints`. */
const importsApart = (entryPoints) => ({
  name: "imports-apart",
  setup(build) {
    build.onResolve({ filter: /\.ts$/ }, ({ path, kind, resolveDir }) => {
      if (kind !== "dynamic-import") return undefined;
      entryPoints[basename(path, ".ts")] = resolve(resolveDir, path);
      return { path: `./${basename(path, ".ts")}.js`, external: true };
    });
  },
});

/** Gives esbuild's results. */
export async function bundleWorker(moduleOptions) {
  const { target, lineLimit } = moduleOptions;
  const plugins = [errorsApart, ...moduleOptions.plugins];
  const asScript = (entryPoints, more) => build({ ...scriptOptions(moduleOptions), entryPoints, plugins, ...more });
  cpSync("reader/main-text/trained.json", "dist/trained.json");
  const onFirstUse = {};
  const engine = await asScript(
    { engine: "session/builtin/worker/main.ts" },
    { plugins: [importsApart(onFirstUse), requireOnFirstUse("ipaddr.js"), ...plugins], lineLimit: 0 },
  );
  // Every worker holds the source. This shortens only the names inside functions, so stack traces still tell.
  const { code } = await transform(readFileSync(ENGINE, "utf8"), { minify: true, lineLimit, target });
  writeFileSync(ENGINE, code);
  const hash = wrapAsFunction(ENGINE);
  return Promise.all([
    engine,
    build({ ...moduleOptions, entryPoints: onFirstUse, plugins: [...plugins, pdfActualText] }),
    asScript({ errors: "base/errors.ts" }, { plugins: [] }),
    asScript(
      { worker: "session/builtin/worker/start.ts" },
      {
        define: { "import.meta.url": "ownUrl", ENGINE_HASH: `"${hash}"` },
        banner: { js: `const ownUrl = require("node:url").pathToFileURL(__filename).href;` },
      },
    ),
  ]);
}
