// Changes to the bundles that make a thread start sooner and hold less.
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { basename, resolve } from "node:path";

/** Importing one of Node's modules evaluates all of its lazy exports, such as Web Crypto and the file streams. Requiring it does not. */
export const requireBuiltins = {
  name: "require-builtins",
  setup(build) {
    // Not for import(): esbuild would give it a chunk with a default export alone.
    build.onResolve({ filter: /^node:/ }, ({ path, kind }) => (kind === "import-statement" ? { path, namespace: "builtin" } : undefined));
    build.onLoad({ filter: /./, namespace: "builtin" }, ({ path }) => ({ contents: `module.exports = require(${JSON.stringify(path)});` }));
  },
};

/** The first import of a CommonJS package has Node load a lexer to find its exports, and any import loads its package at the start. */
export const requireDependencies = (names) => ({
  name: "require-dependencies",
  setup(build) {
    build.onResolve({ filter: /^[@\w]/ }, ({ path, kind }) =>
      kind === "import-statement" && names.some((name) => path === name || path.startsWith(`${name}/`))
        ? { path, namespace: "builtin" }
        : undefined,
    );
  },
});

/** For a package whose default export is seldom touched. */
export const requireOnFirstUse = (name) => ({
  name: "require-on-first-use",
  setup(build) {
    build.onResolve({ filter: /^[@\w]/ }, ({ path, kind }) =>
      kind === "import-statement" && path === name ? { path, namespace: "first-use" } : undefined,
    );
    const contents = `export default new Proxy({}, { get: (_, key) => require(${JSON.stringify(name)})[key] });`;
    build.onLoad({ filter: /./, namespace: "first-use" }, () => ({ contents }));
  },
});

/** The tables of the multi-byte encodings are required on first use, and few pages need them. */
export const tablesApart = {
  name: "tables-apart",
  setup(build) {
    build.onResolve({ filter: /\.encodings\.json$/ }, ({ path, resolveDir }) => {
      copyFileSync(resolve(resolveDir, path), `dist/${basename(path)}`);
      return { path: `./${basename(path)}`, external: true };
    });
  },
};

/**
 * esbuild leaves wide characters in regular expressions and comments, and one is enough for V8 to keep a whole file at two bytes
 * a character. An escape means the same everywhere but in `String.raw`, which is used only for the source of regular expressions.
 */
export function escapeWideCharacters(path) {
  const escape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  writeFileSync(path, readFileSync(path, "utf8").replace(/[^\0-\x7f]/g, escape));
}
