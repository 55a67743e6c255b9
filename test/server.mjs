// A server on loopback that records what reaches it. It stops when the test ends.
import { once } from "node:events";
import { createServer } from "node:http";
import { createServer as createTlsServer } from "node:https";
import { extname } from "node:path";
import { onTestFinished } from "vitest";

const TYPE_BY_EXTENSION = {
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".txt": "text/plain",
};

/**
 * Starts a server on loopback. `routes` maps a path (or "*") to a body, to `{ status, type, headers, body }`, or to a function
 * `(request, response)` that gives either or answers by itself. A bare string is the page at "/".
 * `site.requests` lists `{ method, path, query, headers, body }`, and `site.connections` counts sockets. With `tls`, a key and a certificate, it serves https.
 */
export async function serve(routes, tls) {
  const server = (tls ? createTlsServer(tls) : createServer()).on("request", async (incoming, response) => {
    // A client may use a connection again before it learns that a route has closed it. It then asks on a new one.
    if (incoming.socket.writableEnded) return;
    const { pathname: path, search } = new URL(incoming.url, "http://site");
    const bytes = Buffer.concat(await incoming.toArray().catch(() => []));
    const request = { method: incoming.method, path, query: search.slice(1), headers: incoming.headers, body: bytes.toString(), bytes };
    site.requests.push(request);
    const route = site.routes[path] ?? site.routes["*"] ?? { status: 404, body: "<h1>Not found</h1>" };
    const reply = typeof route === "function" ? await route(request, response) : route;
    if (reply !== undefined && !response.headersSent) send(response, path, typeof reply === "string" ? { body: reply } : reply);
  });
  const site = {
    server,
    routes: typeof routes === "string" ? { "/": routes } : routes,
    requests: [],
    connections: 0,
    /** With `host` "localhost", the same server is another origin and another site. */
    url: (path = "/", host = "127.0.0.1") => `${tls ? "https" : "http"}://${host}:${site.port}${path}`,
    saw: (path) => site.requests.filter((request) => request.path === path),
  };
  server.on("connection", () => site.connections++);
  await once(server.listen(0, "127.0.0.1"), "listening");
  site.port = server.address().port;
  onTestFinished(() => server.close().closeAllConnections());
  return site;
}

function send(response, path, { status = 200, type, headers = {}, body = "" }) {
  type ??= `${TYPE_BY_EXTENSION[extname(path)] ?? "text/html"}; charset=utf-8`;
  response.writeHead(status, { "content-type": type, "cache-control": "no-store", ...headers }).end(body);
}

export const redirect = (location, status = 302, headers = {}) => ({ status, headers: { location, ...headers } });
