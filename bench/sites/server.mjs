// A site is `{ name, steps, start, readable?, tenfold? }`. `start()` serves it at a new origin, and gives `{ url, stop }`.
import mime from "mime";
import { listen } from "../listen.mjs";

export function contentType(path) {
  const type = mime.getType(path) ?? "text/html";
  return type.startsWith("text/") ? `${type}; charset=utf-8` : type;
}

/** Serves a map from paths to bodies, whatever the method and the query. */
export function serveFiles(files) {
  const bodies = new Map([...files].map(([path, body]) => [encodeURI(path), Buffer.from(body)]));
  return listen((request, response) => {
    const path = request.url.split("?")[0].replace(/\/$/, "/index.html");
    const body = bodies.get(path);
    response.writeHead(body ? 200 : 404, { "content-type": contentType(path), "cache-control": "no-store" }).end(body);
  });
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
