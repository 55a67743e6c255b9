// `npm run train`. Training imports the reader's TypeScript, so it is bundled first.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";

// The engine finds its assets two folders up.
const outfile = join(import.meta.dirname, "../../.cache/train.mjs");
await build({
  entryPoints: [join(import.meta.dirname, "train.mjs")],
  outfile,
  bundle: true,
  platform: "node",
  format: "esm",
  packages: "external",
});
await import(pathToFileURL(outfile));
