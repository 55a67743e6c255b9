// Makes a bundle the body of one function, which session/workers/own-script.ts runs. V8 can keep a script's compiled code,
// and takes what a module declares for changeable, and folds none of it.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { escapeWideCharacters } from "./start-up.mjs";

export const scriptOptions = (moduleOptions) => ({
  ...moduleOptions,
  splitting: false,
  format: "cjs",
  outExtension: { ".js": ".cjs" },
  banner: {},
  define: { ...moduleOptions.define, "import.meta.url": "ownUrl" },
});

/** Rewrites a file that was built with those options, and gives its hash. */
export function wrapAsFunction(path) {
  const code = readFileSync(path, "utf8").replace(/(?<![\w$.'"`])import\((?=\s*"[\w@./:-]+"\s*\))/g, "importModule(");
  writeFileSync(path, `(function (require, importModule, ownUrl) { "use strict"; const module = {};\n${code}return module.exports; })`);
  escapeWideCharacters(path);
  return createHash("sha256").update(readFileSync(path)).digest("hex");
}
