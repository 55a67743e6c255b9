// The proxy is a mock that answers by itself, so no name here is ever looked up or reached.
import { expect, onTestFinished, test } from "vitest";
import { serve } from "../../test/server.mjs";
import { readAll } from "./bodies.ts";
import { Guard } from "./guard.ts";
import { Connections } from "./http/connections.ts";
import { diallerThrough } from "./route-dialler.ts";
import { Transport } from "./transport.ts";

async function setUp(tunnelStatus, transportFor = pageTransport) {
  const proxy = await serve({ "*": ({ headers }, { req }) => `${req.url} ${headers.host} ${headers["proxy-authorization"]}` });
  const tunnels = [];
  proxy.server.on("connect", ({ url }, socket) => {
    tunnels.push(url);
    socket.write(`HTTP/1.1 ${tunnelStatus} So\r\n\r\n`);
    if (tunnelStatus === 200) socket.once("data", () => socket.end("HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\ntunnelled"));
  });
  const guard = new Guard({ allowPrivate: [], denyHosts: [] }, () => Promise.reject(new Error("Nothing may be looked up")));
  const transport = transportFor(diallerThrough({ url: proxy.url("").replace("//", "//ada:tulip@"), dns: "proxy" }, guard, 5000));
  onTestFinished(() => transport.close());
  async function get(address) {
    const request = { url: new URL(address), method: "GET", headers: new Map(), body: null };
    const { body } = await transport.send(request, { stallMs: 5000, bodyBytes: () => 1000 }, new AbortController().signal);
    return Buffer.from(await readAll(body)).toString();
  }
  return { proxy, tunnels, get };
}

const pageTransport = (dialler) => new Transport(dialler, new Connections(dialler));
const serviceTransport = (dialler) => new Transport(dialler);

// First, since undici is loaded only once.
test("a service's request leaves the dispatcher of the program's own fetch alone", async () => {
  const [key, own] = [Symbol.for("undici.globalDispatcher.1"), {}];
  globalThis[key] = own;
  await (await setUp(200, serviceTransport)).get("http://shop.example/");
  expect(globalThis[key]).toBe(own);
});

test.each([pageTransport, serviceTransport])("a route can pass names to its proxy (%#)", async (transportFor) => {
  const { get, tunnels } = await setUp(200, transportFor);
  expect([await get("http://shop.example/"), tunnels]).toEqual(["tunnelled", ["shop.example:80"]]);
});

test("a proxy that opens no tunnel is given plain http requests, and never secure or refused ones", async () => {
  const { get, proxy } = await setUp(403);
  expect(await get("http://shop.example/a?b")).toBe(`http://shop.example/a?b shop.example Basic ${btoa("ada:tulip")}`);
  await expect(get("https://shop.example/")).rejects.toThrow("nothing goes direct");
  await expect(get("http://intranet/")).rejects.toMatchObject({ code: "private_address" });
  expect(proxy.requests).toHaveLength(1);
});
