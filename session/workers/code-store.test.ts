import { chmodSync, mkdtempSync, readdirSync, rmSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { CodeStore } from "./code-store.ts";

const BYTES = Buffer.alloc(1000, "code");

async function storeWith(key, { isStorable = true, prepare = () => {}, mostBytes } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "lectern-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  prepare(folder);
  const store = new CodeStore("acme", folder, mostBytes);
  store.set(key, BYTES, isStorable);
  await store.written;
  return { store, folder, files: () => readdirSync(folder).map((name) => join(folder, name)) };
}

test("an entry serves another store of the same account, and no other account", async () => {
  const { folder } = await storeWith("shared");
  expect(["acme", "other"].map((account) => new CodeStore(account, folder).get("shared", Buffer.alloc))).toEqual([BYTES, undefined]);
});

test("a damaged file is a miss", async () => {
  const { store, files } = await storeWith("damaged");
  truncateSync(files()[0], 500);
  expect(store.get("damaged", Buffer.alloc)).toBeUndefined();
});

test("what may not be stored stays in memory", async () => {
  const { store, files } = await storeWith("inline", { isStorable: false });
  expect([store.get("inline", Buffer.alloc), files()]).toEqual([BYTES, []]);
});

test.skipIf(!process.getuid)("a folder that others can open is not used", async () => {
  const { store, files } = await storeWith("open", { prepare: (folder) => chmodSync(folder, 0o777) });
  expect([store.get("open", Buffer.alloc), files()]).toEqual([BYTES, []]);
});

test("the folder keeps to its size, and to its own files", async () => {
  const { store, files } = await storeWith("first", { mostBytes: 5000, prepare: (folder) => writeFileSync(join(folder, "notes"), "") });
  for (let index = 0; index < 20; index++) store.set(`key ${index}`, BYTES, true);
  await store.written;
  expect(files().reduce((sum, path) => sum + statSync(path).size, 0)).toBeLessThanOrEqual(5000);
  expect([store.get("key 19", Buffer.alloc), files().some((path) => path.endsWith("notes"))]).toEqual([BYTES, true]);
});
