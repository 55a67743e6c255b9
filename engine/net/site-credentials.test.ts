import { expect, test } from "vitest";
import { DOCUMENT, setUp } from "../../test/gateway.mjs";
import { redirect } from "../../test/server.mjs";

const RIGHT = `Basic ${btoa("noor:tulip")}`;
const TYPED = { ...DOCUMENT, origin: null };
const withName = (url, password = "tulip") => url.replace("//", `//noor:${password}@`);
const echo = ({ headers }) => headers.authorization ?? "nobody";

test("credentials hold for their origin and their session, and show in no address", async () => {
  const { get, site, other, session } = await setUp({ "*": echo });
  site.routes["/away"] = redirect(other("/"));
  expect(await get(withName(site.url()), TYPED)).toMatchObject({ text: RIGHT, url: site.url() });
  for (const fields of [DOCUMENT, { destination: "script" }, { mode: "cors", credentials: "same-origin" }]) {
    expect((await get("/next", fields)).text).toBe(RIGHT);
  }
  const strangers = [
    get(other("/")),
    get("/away"),
    get(withName(site.url("/away"))),
    get("/", { credentials: "omit" }),
    session().get("/"),
  ];
  expect((await Promise.all(strangers)).map(({ text }) => text)).toEqual(Array(5).fill("nobody"));
});

test("what the server refused is not kept, and a page cannot replace what the agent gave", async () => {
  const { get, site } = await setUp({ "/shut": { status: 401 }, "/": echo });
  await get(withName(site.url("/shut"), "wrong"), TYPED);
  expect((await get("/")).text).toBe("nobody");
  await get(withName(site.url()), TYPED);
  await get(withName(site.url(), "wrong"));
  expect((await get("/")).text).toBe(RIGHT);
});
