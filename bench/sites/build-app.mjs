import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

/** Bundles a file of `apps/` for production, as a classic script, since jsdom runs no modules. */
export function buildApp(file) {
  const entryPoints = [fileURLToPath(new URL(`apps/${file}`, import.meta.url))];
  return buildSync({ entryPoints, bundle: true, minify: true, write: false, format: "iife", jsx: "automatic" }).outputFiles[0].text;
}
