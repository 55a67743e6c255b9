import { existsSync, readFileSync } from "node:fs";

// Every bundle lies directly in dist/. Tests that import the source use the same built files.
const BESIDE_BUNDLE = new URL(".", import.meta.url);
const FOLDER = existsSync(new URL("quickjs.wasm", BESIDE_BUNDLE)) ? BESIDE_BUNDLE : new URL("../../dist/", BESIDE_BUNDLE);

export function assetUrl(name: string): URL {
  return new URL(name, FOLDER);
}

export function readAsset(name: string): Buffer<ArrayBuffer> {
  return readFileSync(assetUrl(name));
}
