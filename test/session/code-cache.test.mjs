// Compiled scripts on disk.
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { expect, test } from "vitest";
import { configured, lectern } from "../command.mjs";
import { serve, startWeb, temporaryFolder } from "../support.mjs";

const script = (word, headers = { "cache-control": "no-cache" }) => ({
  type: "text/javascript",
  headers,
  body: `document.body.append("${word} "); /*${"padding ".repeat(600)}*/`,
});

const filesIn = (cache) => readdirSync(join(cache, "bytecode")).map((name) => join(cache, "bytecode", name));

test("a second Lectern compiles neither scripts nor modules, and what is private is never written", async () => {
  const cache = temporaryFolder();
  const site = await serve({
    "/": `<body><script src="/a.js"></script><script type="module" src="/b.js"></script><script src="/c.js"></script>
      <script>${script("fresh-inline").body}</script>`,
    "/a.js": script("fresh-script"),
    "/b.js": script("fresh-module"),
    "/c.js": script("fresh-private", { "cache-control": "private" }),
  });
  async function visit(account) {
    const web = startWeb({ cache });
    const answer = await web.call("web.open", { url: site.url() }, { account });
    await web.call("web.close", { session: answer.session }, { account });
    await web.close();
    return answer;
  }
  expect(await visit("acme")).toShow("fresh-script", "fresh-module");

  // A page shows the changed word only if it ran what is on disk.
  const files = filesIn(cache).filter((path) => /fresh-(script|module|private|inline)/.test(readFileSync(path, "latin1")));
  expect(files).toHaveLength(2);
  for (const path of files) {
    const bytes = Buffer.from(readFileSync(path, "latin1").replaceAll("fresh-", "saved-"), "latin1");
    bytes.writeUInt32LE(crc32(bytes.subarray(0, -4)), bytes.length - 4);
    writeFileSync(path, bytes);
  }
  expect(await visit("acme")).toShow("saved-script", "saved-module", "fresh-private", "fresh-inline");
  expect(await visit("other")).toShow("fresh-script", "fresh-module");
});

test("a worker's own compiled code is written once, and again if it is damaged", async () => {
  const [cache, site] = [temporaryFolder(), await serve("<p>Hello</p>")];
  async function visit() {
    const web = startWeb({ cache });
    const answer = await web.call("web.open", { url: site.url() });
    expect(answer).toShow("Hello");
    await web.call("web.close", { session: answer.session });
    await web.close();
    return filesIn(cache).map((path) => ({ path, inode: statSync(path).ino, size: statSync(path).size }));
  }
  const first = await visit();
  expect(first).toHaveLength(1);
  expect(await visit()).toEqual(first);
  writeFileSync(first[0].path, readFileSync(first[0].path).subarray(0, 1000));
  expect((await visit())[0].size).toBeGreaterThan(1000);
});

test("a command's compiled code is written once, beside the worker's, and only where the configuration allows", async () => {
  const [home, site] = [temporaryFolder(), await serve("<p>Hello</p>")];
  async function read(options) {
    const { stdout } = await lectern(["read", site.url(), ...configured(options)], { env: { XDG_CACHE_HOME: home } });
    expect(stdout).toBe("Hello\n");
    return filesIn(join(home, "lectern")).map((path) => ({ path, inode: statSync(path).ino }));
  }
  expect(await read({ cache: false })).toEqual([]);
  expect(await read({ cache: temporaryFolder() })).toEqual([]);
  const first = await read();
  expect(first).toHaveLength(2);
  expect(await read()).toEqual(first);
  for (const { path } of first) {
    rmSync(path);
    const again = await read();
    expect(again).toHaveLength(2);
    expect(await read()).toEqual(again);
  }
});
