// Builds what runs inside the sandbox, and the memory image of a sandbox that has booted.
import { execFileSync } from "node:child_process";
import { readdirSync, rmSync } from "node:fs";
import { build } from "esbuild";
import { guestPackages } from "./guest-packages.mjs";

const GUEST = "engine/script/guest";

/** Each file in dist/guest/ is an expression that gives the module's exports, until `buildImage` compiles it. Returns what went in. */
export async function buildGuest() {
  const lazy = readdirSync(`${GUEST}/lazy`).filter((name) => !name.includes(".test."));
  const { metafile } = await build({
    entryPoints: [`${GUEST}/prelude.ts`, ...lazy.map((name) => `${GUEST}/lazy/${name}`)],
    entryNames: "[name]",
    outdir: "dist/guest",
    bundle: true,
    format: "iife",
    globalName: "exported",
    banner: { js: `(function () { "use strict";` },
    footer: { js: "return exported; })()" },
    target: "es2023",
    minifyWhitespace: true,
    minifySyntax: true,
    legalComments: "none",
    plugins: [guestPackages],
    metafile: true,
    logLevel: "warning",
  });
  return Object.keys(metafile.inputs);
}

export async function buildImage(bundleOptions) {
  const outfile = "dist/make-image.js";
  await build({ ...bundleOptions, entryPoints: ["engine/script/make-image.ts"], splitting: false, outdir: undefined, outfile });
  execFileSync(process.execPath, [outfile], { stdio: "inherit" });
  rmSync(outfile);
}
