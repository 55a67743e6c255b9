// The small web framework on which the sites are served.
import { randomUUID } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { text as readBody } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { listen } from "../../listen.mjs";
import { contentType } from "../../sites/server.mjs";
import { escapeHtml } from "./html.mjs";

/** Every route takes this long, so that an answer given before the network is quiet is a wrong one. */
export const latency = { ms: 80 };

export const html = (body, status = 200, headers = {}) => ({ status, body, headers: { "content-type": contentType(".html"), ...headers } });
export const json = (value, status = 200) => ({ status, body: JSON.stringify(value), headers: { "content-type": contentType(".json") } });
export const redirect = (location, headers = {}) => ({ status: 303, headers: { location, ...headers } });

const cookiesOf = (req) => Object.fromEntries((req.headers.cookie ?? "").split(/; */).map((pair) => pair.split(/=(.*)/s, 2)));
const patternOf = (route) => new RegExp(`^${route.replace(/:(\w+)/g, "(?<$1>[^/]+)").replace("*", ".*")}$`);

function fileReply(files, path) {
  const file = Object.entries(files)
    .filter(([prefix]) => path.startsWith(prefix))
    .map(([prefix, folder]) => join(folder, path.slice(prefix.length), path.endsWith("/") ? "index.html" : ""))
    .find((candidate) => statSync(candidate, { throwIfNoEntry: false })?.isFile());
  return file && { status: 200, body: readFileSync(file), headers: { "content-type": contentType(file) } };
}

async function parseBody(req) {
  const raw = await readBody(req);
  const type = req.headers["content-type"] ?? "";
  const form = /form-/.test(type) ? await new Response(raw, { headers: { "content-type": type } }).formData() : new FormData();
  return { form, body: /json/.test(type) ? JSON.parse(raw) : Object.fromEntries(form) };
}

/**
 * Serves `files` ({ "/prefix/": folder }), then `routes` ({ "GET /items/:id": handler }; a path of `*` takes the rest).
 * A handler returns HTML or a reply made above, or nothing when it answers on `res` itself.
 * Its `state` is the visitor's own, made by `fresh()` and found by cookie, so that errands do not depend on one another.
 */
export function serve({ routes = {}, files = {}, fresh = () => ({}), upgrade }) {
  const visitors = new Map();
  const table = Object.entries(routes).map(([route, handler]) => [patternOf(route), handler]);

  function newVisitor(res) {
    const id = randomUUID();
    res.setHeader("set-cookie", `visitor=${id}; Path=/; HttpOnly; SameSite=Lax`);
    return visitors.set(id, fresh()).get(id);
  }

  async function answer(req, res) {
    const url = new URL(req.url, `http://${req.headers.host}`);
    const file = req.method === "GET" && fileReply(files, url.pathname);
    if (file) return file;
    for (const [pattern, handler] of table) {
      const match = pattern.exec(`${req.method} ${url.pathname}`);
      if (!match) continue;
      const cookies = cookiesOf(req);
      const state = visitors.get(cookies.visitor) ?? newVisitor(res);
      const sent = await parseBody(req);
      await sleep(latency.ms);
      const reply = await handler({
        req,
        res,
        url,
        query: Object.fromEntries(url.searchParams),
        params: match.groups,
        ...sent,
        cookies,
        state,
      });
      return typeof reply === "string" ? html(reply) : reply;
    }
    return html("<h1>Not found</h1>", 404);
  }

  async function onRequest(req, res) {
    const reply = await answer(req, res).catch((error) => html(`<h1>Server error</h1><pre>${escapeHtml(error.message)}</pre>`, 500));
    if (!reply) return;
    for (const [name, value] of Object.entries(reply.headers)) res.appendHeader(name, value);
    res.writeHead(reply.status).end(reply.body);
  }

  return listen(onRequest, upgrade && ((req, socket, head) => upgrade({ req, socket, head, state: visitors.get(cookiesOf(req).visitor) })));
}
