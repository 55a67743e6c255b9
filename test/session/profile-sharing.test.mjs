import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { fileWith, runProgram } from "../command.mjs";
import { LOOPBACK, serve, startWeb, temporaryFolder } from "../support.mjs";

const cookiesIn = (profiles) => JSON.parse(readFileSync(join(profiles, "default/shop.json"), "utf8")).cookies;

test("processes that share a profile keep each other's cookies", async () => {
  const profiles = temporaryFolder();
  const site = await serve({ "*": ({ query }) => ({ headers: { "set-cookie": `${query}=1; Max-Age=600` }, body: "Set" }) });
  const visitor = (name) => `import { createWeb } from "${new URL("../../dist/index.js", import.meta.url)}";
    const web = createWeb(${JSON.stringify({ ...LOOPBACK, profiles })});
    const visit = (at) => web.fetch("${site.url()}?${name}" + at, { profile: "shop" });
    for (let at = 0; at < 20; at += 2) await Promise.all([visit(at), visit(at + 1)]);
    await web.close();`;
  await Promise.all(["a", "b"].map((name) => runProgram(process.execPath, ["--input-type=module", "--eval", visitor(name)])));
  expect(cookiesIn(profiles)).toHaveLength(40);
});

test("a cookie that changes between calls is kept without a further call", async () => {
  const profiles = temporaryFolder();
  const site = await serve(`<script>document.cookie = "token=old"; setTimeout(() => (document.cookie = "token=new"), 1500)</script>`);
  await startWeb({ profiles }).open(site.url(), { profile: "shop" });
  await vi.waitFor(() => expect(cookiesIn(profiles)).toMatchObject([{ value: "new" }]), 20_000);
});

test("cookies as extensions export them keep their expiry and SameSite, and what is left out is named", async () => {
  const profiles = temporaryFolder();
  const cookie = (name, fields) => ({ name, value: "1", domain: "shop.example", path: "/", ...fields });
  const exported = [
    cookie("a", { expirationDate: 4e9 + 0.5, sameSite: "no_restriction", secure: true, hostOnly: false }),
    cookie("b", { session: true, sameSite: null, storeId: null }),
    cookie("c", { expiry: 4e12, sameSite: "Strict" }),
    {
      "Host raw": "https://.shop.example/",
      "Name raw": "d",
      "Content raw": "1",
      "Expires raw": "0",
      "HTTP only raw": "true",
      "SameSite raw": "lax",
    },
    cookie("old", { expirationDate: 1e9 }),
    cookie("inside", { partitionKey: { topLevelSite: "https://news.example" } }),
    cookie("broken", { domain: undefined }),
  ];
  expect(await startWeb({ profiles }).importProfile("shop", fileWith("cookies.json", JSON.stringify(exported)))).toEqual({
    cookies: 4,
    expired: 1,
    storageItems: 0,
    skipped: [expect.stringMatching(/"inside".*partitioned/), expect.stringMatching(/"broken".*domain/)],
  });
  expect(cookiesIn(profiles)).toMatchObject([
    { name: "a", expires: 4e12 + 500, sameSite: "none", hostOnly: false },
    { name: "b", expires: null, sameSite: null, hostOnly: true },
    { name: "c", expires: 4e12, sameSite: "strict" },
    { name: "d", domain: "shop.example", hostOnly: false, httpOnly: true, sameSite: "lax" },
  ]);
});
