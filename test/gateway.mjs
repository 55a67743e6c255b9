import { onTestFinished } from "vitest";
import { CookieJar } from "../engine/net/cookie-jar.ts";
import { Gateway } from "../engine/net/gateway.ts";
import { Guard } from "../engine/net/guard.ts";
import { createRequest } from "../engine/net/messages.ts";
import { serve } from "./server.mjs";

const LIMITS = {
  ...{ responseBytes: 1e6, fileBytes: 2e6, subresourceBytes: 3e6, cacheBytes: 1e7, stallMs: 10_000, redirects: 5, sockets: 2 },
  ...{ requestsInFlight: 4, requestsPerMinute: 1000, bytesPerMinute: 1e9 },
};
export const DOCUMENT = { destination: "document", mode: "navigate" };

/** A gateway with one session, and a server that it may reach. `get(path, fields)` asks as the page at "/page" does. */
export async function setUp(routes, limits = {}) {
  const site = await serve(routes);
  const gateway = new Gateway(
    new Guard({ allowPrivate: [`127.0.0.1:${site.port}`, `localhost:${site.port}`], denyHosts: [] }),
    { ...LIMITS, ...limits },
    { userAgent: "Tester", locale: "en-US" },
  );
  onTestFinished(() => gateway.close());
  const page = { origin: site.url(""), referrer: site.url("/page?q=1#part"), topUrl: site.url("/page") };

  function session(owner = "acme") {
    const client = gateway.client({
      owner,
      proxy: undefined,
      cookies: new CookieJar(),
      observer: { admit() {}, ended() {}, transferred() {} },
    });
    onTestFinished(() => client.close());
    async function get(path, fields = {}) {
      const response = await client.fetchWhole(
        createRequest(new URL(path, site.url()).href, { ...page, ...fields }),
        new AbortController().signal,
      );
      return { ...response, text: Buffer.from(response.bytes).toString() };
    }
    return { client, get };
  }
  return { site, page, session, other: (path) => site.url(path, "localhost"), ...session() };
}

/** A route that answers with exactly these bytes, and closes the connection. */
export const raw =
  (...parts) =>
  (_, { socket }) =>
    void socket.end(Buffer.concat(parts.map((part) => Buffer.from(part, "latin1"))));

export const head = (...lines) => ["HTTP/1.1 200 OK", ...lines, "", ""].join("\r\n");
