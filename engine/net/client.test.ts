import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from "node:zlib";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { WebSocketServer } from "ws";
import { DAY_MS } from "../../base/units.ts";
import { DOCUMENT, setUp } from "../../test/gateway.mjs";
import { redirect, serve } from "../../test/server.mjs";
import { createRequest, headerValue } from "./messages.ts";

describe("bodies", () => {
  test.each([
    ["gzip", gzipSync],
    ["br", brotliCompressSync],
    ["deflate", deflateSync],
    ["deflate", deflateRawSync],
    ["GZIP, br", (text) => brotliCompressSync(gzipSync(text))],
    ["gzip", (text) => gzipSync(text).subarray(0, -8)],
    ["utf-8", (text) => text],
  ])("are unpacked from %s", async (coding, pack) => {
    const { get } = await setUp({ "/": { headers: { "content-encoding": coding }, body: pack("unpacked") } });
    expect((await get("/")).text).toBe("unpacked");
  });

  test("are held to the limit of their kind, after unpacking", async () => {
    const of = (type) => ({ headers: { "content-encoding": "gzip", "content-type": type }, body: gzipSync(Buffer.alloc(1.5e6)) });
    const { get } = await setUp({ "/page": of("text/html"), "/file": of("application/pdf") });
    await expect(get("/page", DOCUMENT)).rejects.toMatchObject({ code: "too_large" });
    expect((await get("/file", DOCUMENT)).bytes).toHaveLength(1.5e6);
    expect((await get("/page", { destination: "script" })).bytes).toHaveLength(1.5e6);
  });

  test("that are corrupt are a network error", async () => {
    const { get } = await setUp({ "/": { headers: { "content-encoding": "gzip" }, body: "not packed at all" } });
    await expect(get("/")).rejects.toMatchObject({ code: "network", message: expect.stringContaining("corrupt") });
  });

  test("may be silent for longer in a long poll, and for ever in an event stream", async () => {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    onTestFinished(() => vi.useRealTimers());
    let open;
    const begin = (type) => (_, response) => void (open = response).writeHead(200, { "content-type": type }).write("a");
    const { client, site, page } = await setUp({ "/poll": begin("text/plain"), "/events": begin("text/event-stream") }, { stallMs: 200 });
    async function outcomeAfter(silentMs, path, fields) {
      const { body } = await client.fetch(createRequest(site.url(path), { ...page, ...fields }), new AbortController().signal);
      let text = "";
      try {
        for await (const chunk of body) {
          if ((text += Buffer.from(chunk)) !== "a") continue;
          vi.advanceTimersByTime(silentMs);
          open.end("b");
        }
        return text;
      } catch (error) {
        return error.code;
      }
    }
    expect(await outcomeAfter(400, "/poll", DOCUMENT)).toBe("timeout");
    expect(await outcomeAfter(400, "/poll")).toBe("ab");
    expect(await outcomeAfter(1800, "/poll")).toBe("timeout");
    expect(await outcomeAfter(DAY_MS, "/events")).toBe("ab");
  });
});

describe("redirects", () => {
  test("keep the fragment, and read a raw UTF-8 location", async () => {
    const { get, site } = await setUp({ "/": redirect(Buffer.from("/café").toString("latin1")), "/caf%C3%A9": "here" });
    expect(await get("/#menu")).toMatchObject({ url: site.url("/caf%C3%A9#menu"), redirected: true, text: "here" });
  });

  test("drop the body on a 302, and Authorization on leaving the origin", async () => {
    const { get, site, other } = await setUp({ "/to": "" });
    site.routes["/"] = redirect(other("/to"));
    await get("/", {
      method: "POST",
      body: Buffer.from("a=1"),
      headers: [
        ["Authorization", "x"],
        ["Content-Type", "text/plain"],
      ],
    });
    const [{ method, body, headers }] = site.saw("/to");
    expect([method, body, headers.authorization, headers["content-type"]]).toEqual(["GET", "", undefined, undefined]);
  });

  test("end at the limit, at another scheme, or where the request says", async () => {
    const { get, site } = await setUp({ "/loop": redirect("/loop"), "/file": redirect("file:///etc/hostname") });
    await expect(get("/loop")).rejects.toThrow("more than 5 times");
    expect(site.requests).toHaveLength(6);
    await expect(get("/file")).rejects.toThrow("Only http and https");
    await expect(get("/loop", { redirect: "error" })).rejects.toMatchObject({ code: "network" });
    expect((await get("/loop", { redirect: "manual" })).type).toBe("opaqueredirect");
  });
});

test("a request has a browser's headers, and a page cannot forge them", async () => {
  const { get, site, other } = await setUp({ "*": "" });
  await get("/own", {
    headers: [
      ["Host", "forged"],
      ["Cookie", "a=1"],
      ["X-Token", "7"],
    ],
  });
  await get(other("/away"), { destination: "script" });
  await get(other("/quiet"), { referrerPolicy: "same-origin" });
  const [own, away, quiet] = site.requests.map(({ headers }) => headers);
  expect(own).toMatchObject({ host: `127.0.0.1:${site.port}`, "user-agent": "Tester", referer: site.url("/page?q=1"), "x-token": "7" });
  expect(away).toMatchObject({ referer: site.url("/"), "sec-fetch-site": "cross-site", "sec-fetch-dest": "script" });
  expect([own.cookie, quiet.referer]).toEqual([undefined, undefined]);
});

describe("CORS", () => {
  const CORS = { mode: "cors", credentials: "same-origin" };
  const allowing = (headers) => ({ headers: { "access-control-allow-origin": "*", ...headers } });

  test("decides what another origin may read", async () => {
    const { get, other } = await setUp({
      "/shut": "",
      "/open": allowing({ "x-shown": "1", "x-hidden": "1", "access-control-expose-headers": "X-Shown" }),
    });
    const { type, headers } = await get(other("/open"), CORS);
    expect([type, headerValue(headers, "x-shown"), headerValue(headers, "x-hidden")]).toEqual(["cors", "1", null]);
    await expect(get(other("/shut"), CORS)).rejects.toThrow("CORS");
    await expect(get(other("/open"), { ...CORS, credentials: "include" })).rejects.toThrow("CORS");
    expect((await get(other("/shut"))).type).toBe("opaque");
  });

  test("asks first, remembers a yes, and sends nothing after a no", async () => {
    const { get, site, other } = await setUp({ "/yes": allowing({ "access-control-allow-methods": "PUT" }), "/no": allowing() });
    for (const path of ["/yes", "/yes", "/no"]) await get(other(path), { ...CORS, method: "PUT" }).catch(() => {});
    expect(site.requests.map(({ method, path }) => method + path)).toEqual(["OPTIONS/yes", "PUT/yes", "PUT/yes", "OPTIONS/no"]);
  });

  test("stays in force when a redirect comes back to the page's origin", async () => {
    const { get, site, other } = await setUp({ "/secret": "" });
    site.routes["/away"] = redirect(site.url("/secret"), 302, allowing().headers);
    await expect(get(other("/away"), CORS)).rejects.toThrow("CORS");
    expect(site.saw("/secret")[0].headers.origin).toBe("null");
  });
});

describe("the cache", () => {
  const fresh = (body, headers) => ({ body, headers: { "cache-control": "max-age=600", ...headers } });

  test("shares what is anonymous within an account", async () => {
    const { get, session, site } = await setUp({ "/app.js": fresh("code") });
    for (const fetch of [get, get, session().get]) expect((await fetch("/app.js")).text).toBe("code");
    expect(site.requests).toHaveLength(1);
    await session("another").get("/app.js");
    expect(site.requests).toHaveLength(2);
  });

  test("keeps to its session what came with a cookie, set one, or is private", async () => {
    const { get, session, site } = await setUp({
      "/private": fresh("", { "cache-control": "private, max-age=600" }),
      "/sign-in": fresh("", { "set-cookie": "user=ada" }),
      "/me": ({ headers }) => fresh(headers.cookie ?? "nobody"),
    });
    for (const path of ["/private", "/sign-in", "/me", "/me"]) await get(path);
    const second = session();
    expect((await second.get("/me")).text).toBe("nobody");
    for (const path of ["/private", "/sign-in"]) await second.get(path);
    expect(["/private", "/sign-in", "/me"].map((path) => site.saw(path).length)).toEqual([2, 2, 2]);
  });

  test("lets nothing pass a size limit", async () => {
    const { get } = await setUp({ "/big": fresh(Buffer.alloc(2e6)) });
    await get("/big", { destination: "script" });
    await expect(get("/big", DOCUMENT)).rejects.toMatchObject({ code: "too_large" });
  });

  test("revalidates what is stale, and forgets what was posted to", async () => {
    const tagged = ({ headers }) => ({
      status: headers["if-none-match"] === '"v1"' ? 304 : 200,
      body: "one",
      headers: { etag: '"v1"', "cache-control": "max-age=0" },
    });
    const { get, site } = await setUp({ "/tagged": tagged, "/list": fresh("") });
    await get("/tagged");
    expect(await get("/tagged")).toMatchObject({ status: 200, text: "one" });
    expect(site.saw("/tagged")[1].headers["if-none-match"]).toBe('"v1"');
    for (const method of ["GET", "POST", "GET"]) await get("/list", { method });
    expect(site.saw("/list")).toHaveLength(3);
  });
});

test("a page's requests wait their turn, and are refused past its allowance", async () => {
  let [open, peak] = [0, 0];
  const slow = async () => ((peak = Math.max(peak, ++open)), await sleep(30), open--, "");
  const { get } = await setUp({ "*": slow }, { requestsPerMinute: 20 });
  const outcomes = await Promise.allSettled(Array.from({ length: 25 }, (_, index) => get(`/${index}`)));
  expect(outcomes.map(({ reason }) => reason?.code ?? "ok")).toEqual([...Array(20).fill("ok"), ...Array(5).fill("limit")]);
  expect(peak).toBeLessThanOrEqual(4);
  expect((await get("/next-page", DOCUMENT)).status).toBe(200);
});

describe("a WebSocket", () => {
  const eventsOf = (client, request, onOpen = () => {}) =>
    new Promise((resolve) => {
      const events = [];
      const socket = client.openSocket({ protocols: [], ...request }, (event) => {
        events.push(event);
        if (event.type === "open") onOpen(socket);
        if (event.type === "close") resolve(events);
      });
    });

  test("carries the session's cookies and the page's origin", async () => {
    const { client, get, site, page } = await setUp({ "/": { headers: { "set-cookie": "id=7" } } });
    new WebSocketServer({ server: site.server }).on("connection", async (socket, { headers }) => {
      socket.send(`${(await once(socket, "message"))[0]} ${headers.cookie} ${headers.origin}`);
      socket.close(4000, "done");
    });
    await get("/");
    const events = await eventsOf(client, { ...page, url: site.url("/").replace("http", "ws"), protocols: ["chat"] }, (socket) =>
      socket.send("hello"),
    );
    expect(events).toMatchObject([
      { protocol: "chat" },
      { data: `hello id=7 ${page.origin}` },
      { code: 4000, reason: "done", wasClean: true },
    ]);
  });

  test("passes the guard", async () => {
    const { client, page } = await setUp({});
    const unopened = await serve({});
    expect(await eventsOf(client, { ...page, url: unopened.url().replace("http", "ws") })).toMatchObject([
      { type: "close", code: 1006, wasClean: false, failure: { code: "private_address" } },
    ]);
    expect(unopened.connections).toBe(0);
  });
});
