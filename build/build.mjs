// Builds dist/. With --types, the declarations too.
import { cpSync, mkdirSync, rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { generateBindings } from "./bindings/generate.mjs";
import { bundle, bundleOptions } from "./bundle.mjs";
import { generateCssProperties } from "./css/properties.mjs";
import { writeDeclarations } from "./declarations.mjs";
import { buildGuest, buildImage } from "./guest.mjs";
import { writeNotices } from "./notices.mjs";
import { prepareQuickJs } from "./quickjs.mjs";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
for (const folder of ["dist", "engine/generated"]) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
}
generateBindings();
generateCssProperties();
// unpdf has PDF.js without its character maps.
cpSync("node_modules/pdfjs-dist/cmaps", "dist/cmaps", { recursive: true });
await prepareQuickJs();
const inputs = await Promise.all([bundle(), buildGuest()]);
await buildImage(bundleOptions);
writeNotices(inputs.flat());
if (process.argv.includes("--types")) writeDeclarations();
