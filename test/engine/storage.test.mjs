// IndexedDB and the Cache API outlast their document.
import { expect, test } from "vitest";
import { expectResult, LOG, logOf } from "../scripted-page.mjs";
import { openPage, serve, startWeb, temporaryFolder } from "../support.mjs";

const DATABASE = `const done = (request) => new Promise((resolve, reject) => {
    request.onsuccess = request.oncomplete = () => resolve(request.result);
    request.onerror = request.onabort = () => reject(request.error);
  });
  const open = (version = 1, upgrade = (db) => db.createObjectStore("notes", { autoIncrement: true }).createIndex("tag", "tag", { unique: true })) =>
    done(Object.assign(indexedDB.open("app", version), { onupgradeneeded: ({ target }) => upgrade(target.result, target.transaction) }));
  const write = (db, work) => { const change = db.transaction("notes", "readwrite"); work(change.objectStore("notes"), change); return done(change); };
  const notes = (db, name = "notes") => db.transaction(name).objectStore(name);`;

const page = (script) => `${LOG}<a href="/next">Next</a><script>${DATABASE} (async () => { ${script} })().catch(log)</script>`;

async function logAfter(first, second) {
  const visit = await openPage({ "/": page(`${first}; log("written")`), "/next": page(second) });
  expect(logOf(visit.answer)).toBe("written");
  return logOf(await visit.follow("Next"));
}

test.each([
  [
    "records, indexes and the key generator",
    `await write(await open(), (store) => { store.add({ tag: "a" }); store.add({ tag: "b" }); store.delete(2); })`,
    `const db = await open(); await write(db, (store) => store.add({ tag: "c" })); log(await done(notes(db).getAllKeys()), await done(notes(db).index("tag").getKey("a")))`,
    "1,3, 1",
  ],
  [
    "every kind of key",
    `await write(await open(), (store) => [-Infinity, new Date(5), "a\\nb", Uint8Array.of(7).buffer, [1, ["x"]]].forEach((key, i) => store.put(i, key)))`,
    `const db = await open(); for (const key of [-Infinity, new Date(5), "a\\nb", Uint8Array.of(7), [1, ["x"]]]) log(await done(notes(db).get(key)))`,
    "0, 1, 2, 3, 4",
  ],
  [
    "a file, and a key that cannot be extracted",
    `const key = await crypto.subtle.generateKey({ name: "ECDSA", namedCurve: "P-256" }, false, ["sign"]);
    await write(await open(), (store) => store.add({ file: new File(["words"], "a.txt"), key: key.privateKey }))`,
    `const { file, key } = await done(notes(await open()).get(1));
    log(file.name, await file.text(), key.extractable, (await crypto.subtle.sign({ name: "ECDSA", hash: "SHA-256" }, key, new Uint8Array(1))).byteLength)`,
    "a.txt, words, false, 64",
  ],
  [
    "nothing of an aborted transaction",
    `const db = await open(); await write(db, (store) => store.put("kept", 1));
    await write(db, (store, change) => (store.put("lost", 1).onsuccess = () => change.abort())).catch(() => {})`,
    `log(await done(notes(await open()).getAll()))`,
    "kept",
  ],
  [
    "a renamed store",
    `const db = await open(); await write(db, (store) => store.add("kept")); db.close();
    await open(2, (_, change) => (change.objectStore("notes").name = "drafts"))`,
    `log(JSON.stringify(await indexedDB.databases()).includes('"version":2'), await done(notes(await open(2), "drafts").getAll()))`,
    "true, kept",
  ],
  [
    "nothing of a deleted database",
    `const db = await open(); await write(db, (store) => store.add("lost")); db.close(); await done(indexedDB.deleteDatabase("app"))`,
    `log((await indexedDB.databases()).length, await done(notes(await open()).count()))`,
    "0, 0",
  ],
  [
    "a cached response",
    `const cache = await caches.open("v1"); await cache.put("/a?x", new Response("first")); await cache.put("/a?x", new Response("second")); await cache.add("/next")`,
    `log(await (await caches.match("/a", { ignoreSearch: true })).text(), (await (await caches.open("v1")).keys()).length, await caches.match("/b"),
      await caches.delete("v1"), await caches.match("/next"))`,
    "second, 2, undefined, true, undefined",
  ],
])("the next page finds %s", async (_, first, second, expected) => {
  expect(await logAfter(first, second)).toBe(expected);
});

const COUNT = `const count = async (db) => { for (let i = 0; i < 20; i++) await write(db, (store) => (store.get(1).onsuccess = ({ target }) => store.put((target.result ?? 0) + 1, 1))); };`;

test.each([
  [
    "a page and its worker lose none of each other's changes",
    "",
    `${DATABASE} ${COUNT} const counted = new Promise((resolve) => (new Worker("/w.js").onmessage = resolve));
    const db = await open(); await Promise.all([count(db), counted]); return done(notes(db).get(1))`,
    40,
    { "/w.js": `${DATABASE} ${COUNT} open().then(count).then(() => postMessage(0))` },
  ],
  [
    "a transaction that passes the quota is aborted",
    "",
    `${DATABASE} const db = await open();
    return [await write(db, (store) => store.add(new Blob([new Uint8Array(17e6)]))).catch(({ name }) => name), await done(notes(db).count())]`,
    ["QuotaExceededError", 0],
  ],
])("%s", expectResult);

test("a profile keeps its databases", async () => {
  const profiles = temporaryFolder();
  const site = await serve(
    page(`const db = await open(); await write(db, (store) => store.add("visit")); log(await done(notes(db).count()))`),
  );
  const visit = async (profile) => logOf(await startWeb({ profiles }).call("web.fetch", { url: site.url() }, { profile }));
  expect([await visit("shop"), await visit("shop"), await visit("other")]).toEqual(["1", "2", "1"]);
});
