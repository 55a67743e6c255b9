// Writes the package's type declarations: those that its entry point reaches, and no others.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

const IMPORT = /(?<=\bfrom |\bimport\(|\bimport )"([^"]+)"/g;

export function writeDeclarations() {
  const all = mkdtempSync(join(tmpdir(), "lectern-types-"));
  try {
    const flags = ["--noEmit", "false", "--declaration", "--emitDeclarationOnly", "--noCheck", "--rootDir", ".", "--outDir", all];
    // A complaint about a private file does not matter here. A public one that was not written fails below.
    spawnSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", ".", ...flags]);
    const reached = new Set(["tools/index.d.ts"]);
    for (const file of reached) for (const imported of copyDeclaration(all, file)) reached.add(imported);
  } finally {
    rmSync(all, { recursive: true, force: true });
  }
}

/** Gives the files that it imports. */
function copyDeclaration(from, file) {
  const text = readFileSync(join(from, file), "utf8");
  const specifiers = Array.from(text.matchAll(IMPORT), ([, specifier]) => specifier);
  const foreign = specifiers.find((specifier) => !specifier.startsWith("."));
  if (foreign) throw new Error(`The public types reach "${foreign}" through ${file}, and users do not have it installed.`);
  mkdirSync(join("dist/types", dirname(file)), { recursive: true });
  writeFileSync(
    join("dist/types", file),
    text.replace(IMPORT, (quoted) => quoted.replace(/\.ts"$/, '.js"')),
  );
  return specifiers.map((specifier) => join(dirname(file), specifier.replace(/\.ts$/, ".d.ts")));
}
