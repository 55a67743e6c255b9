// The server speaks HTTP/2 without TLS, and the dialler only claims that ALPN chose it. test/network/https.test.mjs has the real handshake.
import { once } from "node:events";
import { constants, createServer } from "node:http2";
import { connect } from "node:net";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { serve } from "../../../test/server.mjs";
import { readAll } from "../bodies.ts";
import { Transport } from "../transport.ts";
import { Connections } from "./connections.ts";

/** `answer` is given each stream, its headers, and how many have come before it. */
async function setUp(answer, settings = {}) {
  const [server, older] = [createServer({ settings, maxSendHeaderBlockLength: 1e6 }), await serve({ "*": "over HTTP/1.1" })];
  const counts = { streams: 0, sessions: 0 };
  server.on("connection", () => counts.sessions++);
  server.on("stream", (stream, headers) =>
    answer(
      stream.on("error", () => {}),
      headers,
      counts.streams++,
    ),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");

  async function link(_, { offersHttp2 }) {
    const socket = connect(offersHttp2 ? server.address().port : older.port, "127.0.0.1").on("error", () => {});
    await once(socket, "connect");
    return { socket: Object.assign(socket, { alpnProtocol: offersHttp2 && "h2" }) };
  }
  const transport = new Transport({ close() {} }, new Connections({ link }));
  onTestFinished(() => (server.close(), transport.close()));

  async function get({ host = "shop.example", path = "/a?b", method = "GET", body = null, stallMs = 10_000, afterHead } = {}) {
    const request = { url: new URL(`https://${host}${path}`), method, headers: new Map([["x-token", "7"]]), body };
    const response = await transport.send(request, { stallMs, bodyBytes: () => 5e6 }, new AbortController().signal);
    afterHead?.();
    return { ...response, text: Buffer.from(await readAll(response.body)).toString() };
  }
  return { get, counts };
}

const reply = (stream, body, headers) => (stream.respond({ ":status": 200, ...headers }), stream.end(body));
const many = (count, work) => Promise.all(Array.from({ length: count }, () => work()));

test("one connection carries an origin's requests, and no other origin's", async () => {
  const { get, counts } = await setUp(async (stream, headers) => {
    const text = `${headers[":authority"]}${headers[":path"]} ${headers["x-token"]} ${Buffer.concat(await stream.toArray())}`;
    reply(stream, gzipSync(text), { "content-encoding": "gzip", "set-cookie": ["a=1", "b=2"] });
  });
  const responses = await many(10, () => get({ method: "POST", body: Buffer.from("order") }));
  expect(responses.map(({ text }) => text)).toEqual(Array(10).fill("shop.example/a?b 7 order"));
  expect([responses[0].headers.filter(([name]) => name === "set-cookie").length, counts.sessions]).toEqual([2, 1]);
  await get({ host: "cdn.shop.example" });
  expect(counts.sessions).toBe(2);
});

test("a server that takes one stream at a time still answers all", async () => {
  const { get } = await setUp((stream) => setTimeout(reply, 20, stream, "ok"), { maxConcurrentStreams: 1 });
  expect((await many(12, get)).map(({ text }) => text)).toEqual(Array(12).fill("ok"));
});

test("a body that is sent just before the server goes away is whole", async () => {
  const { get, counts } = await setUp((stream) => (reply(stream, Buffer.alloc(3e6)), stream.session.close()));
  expect([(await get()).text.length, (await get()).text.length, counts.sessions]).toEqual([3e6, 3e6, 2]);
});

test("a POST is sent again if its stream was refused, and not if it may have been acted on", async () => {
  const codes = [constants.NGHTTP2_REFUSED_STREAM, undefined, constants.NGHTTP2_INTERNAL_ERROR];
  const { get, counts } = await setUp((stream, _, index) => (codes[index] ? stream.close(codes[index]) : reply(stream, "ok")));
  expect((await get({ method: "POST" })).text).toBe("ok");
  await expect(get({ method: "POST" })).rejects.toMatchObject({ code: "network" });
  expect(counts.streams).toBe(3);
});

test("a POST that comes after a GOAWAY's last stream is sent on a new connection", async () => {
  const { get, counts } = await setUp((stream, _, index) => (index === 1 ? stream.session.goaway(0, 1) : reply(stream, "ok")));
  await get();
  expect([(await get({ method: "POST" })).text, counts.sessions]).toEqual(["ok", 2]);
});

test.each([constants.NGHTTP2_HTTP_1_1_REQUIRED, constants.NGHTTP2_PROTOCOL_ERROR])("HTTP/1.1 is used after error %i", async (code) => {
  const { get, counts } = await setUp((stream) => stream.close(code));
  expect([(await get()).text, (await get()).text, counts.streams]).toEqual(["over HTTP/1.1", "over HTTP/1.1", 1]);
});

test.each([
  ["a reset", (stream) => stream.destroy(new Error("Broken"))],
  ["a lost connection", (stream) => stream.session.destroy()],
])("%s in mid-body is an error", async (_, breakOff) => {
  let open;
  const { get } = await setUp((stream) => {
    (open = stream).respond({ ":status": 200 });
    stream.write("start");
  });
  await expect(get({ afterHead: () => breakOff(open) })).rejects.toThrow("broke off");
});

test("a body that is shorter than it says is an error, and the next request is answered", async () => {
  let open;
  const { get } = await setUp((stream, _, index) => {
    if (index > 0) return reply(stream, "ok");
    (open = stream).respond({ ":status": 200, "content-length": 99 });
    stream.write("start");
  });
  // Node 24 gives up the whole connection and emits nothing, so there the fault shows as silence.
  await expect(get({ stallMs: 2000, afterHead: () => open.end() })).rejects.toThrow(/broke off|sent nothing/);
  expect((await get()).text).toBe("ok");
});

test("the limits on size, silence, headers and informational responses hold", async () => {
  const answers = {
    "/size": (stream) => reply(stream, Buffer.alloc(6e6)),
    "/headers": (stream) => reply(stream, "", { a: Array(1500).fill("b") }),
    "/silence": (stream) => stream.respond({ ":status": 200 }),
    "/hints": (stream) => Array.from({ length: 100 }, () => stream.additionalHeaders({ ":status": 103 })),
  };
  const { get } = await setUp((stream, headers) => answers[headers[":path"]](stream));
  await expect(get({ path: "/size" })).rejects.toThrow("over the limit");
  await expect(get({ path: "/headers" })).rejects.toThrow("over 1000 headers");
  await expect(get({ path: "/silence", stallMs: 200 })).rejects.toMatchObject({ code: "timeout" });
  await expect(get({ path: "/hints" })).rejects.toThrow("informational");
});
