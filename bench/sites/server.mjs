// A site is `{ name, steps, start, readable?, tenfold? }`. `start()` serves it at a new origin, and gives `{ url, stop }`.
import { once } from "node:events";
import { createServer } from "node:http";
import mime from "mime";
import { LOOPBACK } from "../engines/loopback.mjs";

function contentType(path) {
  const type = mime.getType(path) ?? "text/html";
  return type.startsWith("text/") ? `${type}; charset=utf-8` : type;
}

/** Serves a map from paths to bodies, whatever the method and the query. */
export async function serveFiles(files) {
  const bodies = new Map([...files].map(([path, body]) => [encodeURI(path), Buffer.from(body)]));
  const server = createServer((request, response) => {
    const path = request.url.split("?")[0].replace(/\/$/, "/index.html");
    const body = bodies.get(path);
    response.writeHead(body ? 200 : 404, { "content-type": contentType(path), "cache-control": "no-store" }).end(body);
  });
  await once(server.listen(0, LOOPBACK), "listening");
  return { url: `http://${LOOPBACK}:${server.address().port}/`, stop: () => server.close().closeAllConnections() };
}

/** Lends `use` the site at an origin that no engine has seen, as `{ url, steps }`. */
export async function atNewOrigin(site, use) {
  const { url, stop } = await site.start();
  try {
    return await use({ url, steps: site.steps });
  } finally {
    stop();
  }
}
