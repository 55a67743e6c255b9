import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));
const { dependencies, devDependencies } = readJson("package.json");

/** Packages whose insides we lean on: the version that was read, and what to read again before changing it here. */
const PINNED = [
  ["parse5", "8.1.1", "engine/html/parser/ extends its Tokenizer and Parser, and overrides their protected methods"],
  ["css-select", "7.0.0", "engine/css/selectors/compile.ts calls _compileUnsafe, and relies on the order in which it runs tests"],
  ["tough-cookie", "6.1.1", "engine/net/ reads its memory store's index and its cookies' creationIndex"],
  ["fake-indexeddb", "6.2.9", "engine/script/guest/indexed-db/ reads and fills its stores, and wraps its transactions"],
  ["mammoth", "1.13.1", "reader/documents/office/word.ts gives it a package of our own as `file`, and mends what it would drop"],
  ["unpdf", "1.7.0", "build/pdf-actual-text.mjs rewrites a line of its PDF.js"],
  ["xpath", "0.1.0", "engine/xpath/library.ts replaces XNodeSet.prototype.add"],
];

test.each(PINNED)("%s is still %s", (name, version, why) => {
  const versions = [dependencies[name] ?? devDependencies[name], readJson(`node_modules/${name}/package.json`).version];
  expect(versions, `${name} has been upgraded, and ${why}. Check that against the new version, then name it in this test.`).toEqual([
    version,
    version,
  ]);
});

test("what faces the network is a dependency, and the bill of materials names what is bundled instead", () => {
  const bundled = readJson("dist/sbom.cdx.json").components.map(({ name }) => name);
  expect(Object.keys(dependencies)).toEqual(
    expect.arrayContaining(["undici", "ws", "socks", "tough-cookie", "http-cache-semantics", "ipaddr.js"]),
  );
  expect(bundled.filter((name) => name in dependencies)).toEqual([]);
  expect(bundled).toEqual(expect.arrayContaining(["parse5", "turndown", "web-streams-polyfill"]));
});
