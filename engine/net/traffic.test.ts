import { once } from "node:events";
import { expect, test } from "vitest";
import { WebSocketServer } from "ws";
import { DOCUMENT, setUp } from "../../test/gateway.mjs";
import { redirect } from "../../test/server.mjs";

const LONG = "x".repeat(100_000);
const outcomeOf = (work) =>
  work.then(
    () => "ok",
    ({ code }) => code,
  );

test.each([
  ["address", (url) => ({ url: `${url}#${LONG}` })],
  ["referrer", (url) => ({ referrer: `${url}#${LONG}` })],
  ["top-level address", (url) => ({ topUrl: `${url}#${LONG}` })],
  ["body", () => ({ method: "POST", body: Buffer.from(LONG) })],
  ["field that is yet to be invented", () => ({ extra: { list: [LONG] } })],
  ["response's headers", (url) => ({ url: `${url}padded` })],
])("a request's %s counts towards the page's traffic", async (_, fieldsFor) => {
  const { get, site } = await setUp({ "/": "", "/padded": { headers: { padding: LONG } } }, { bytesPerMinute: 250_000 });
  const outcomes = [];
  for (let count = 0; count < 3; count++) outcomes.push(await outcomeOf(get("/", fieldsFor(site.url()))));
  expect(outcomes).toEqual(["ok", "ok", "limit"]);
});

test("what waits is bounded, even when the allowance is renewed, and its room is given back", async () => {
  const { promise: gate, open } = gated();
  const { get } = await setUp({ "/slow": () => gate, "/": "" }, { bytesPerMinute: 250_000 });
  const heavy = () => outcomeOf(get("/slow", { topUrl: LONG }));
  const waiting = [heavy(), heavy()];
  await get("/", DOCUMENT);
  await expect(get("/slow", { topUrl: LONG })).rejects.toThrow("unfinished requests");
  open("");
  expect([...(await Promise.all(waiting)), await heavy()]).toEqual(["ok", "ok", "ok"]);
});

function gated() {
  let open;
  const promise = new Promise((resolve) => (open = resolve));
  return { promise, open };
}

test("headers count towards the cache's size", async () => {
  const { get, site } = await setUp({ "*": { headers: { "cache-control": "max-age=600", padding: LONG } } }, { cacheBytes: 250_000 });
  for (const path of ["/a", "/a", "/b", "/c", "/a"]) await get(path);
  expect(site.saw("/a")).toHaveLength(2);
});

test("a redirect to a host name of absurd length is refused", async () => {
  const { get } = await setUp({ "/a": redirect(`//${"é".repeat(5000)}/`), "/b": redirect(`http://${"a.".repeat(200)}localhost/`) });
  for (const path of ["/a", "/b"]) await expect(get(path)).rejects.toThrow("longer than any");
});

test("a flood of pings uses up the allowance, and ends the socket", async () => {
  const { client, site, page } = await setUp({}, { bytesPerMinute: 100_000 });
  const connecting = once(new WebSocketServer({ server: site.server }), "connection");
  const { promise: closed, open } = gated();
  client.openSocket({ ...page, url: site.url().replace("http", "ws"), protocols: [] }, (event) => event.type === "close" && open(event));
  const [socket] = await connecting;
  socket.on("error", () => {});
  for (let count = 0; count < 200; count++) socket.ping();
  expect(await closed).toMatchObject({ code: 1006 });
});
