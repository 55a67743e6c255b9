// As much of the tests' own server as the listed files need.
// https://web-platform-tests.org/writing-tests/server-features.html
import { readFileSync, statSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import { json } from "node:stream/consumers";
import mime from "mime";
import { listen } from "../listen.mjs";
import { report } from "./report.mjs";

const isFile = (file) => statSync(file, { throwIfNoEntry: false })?.isFile();
const reply = (status, type, body, headers) => ({ status, body, headers: { "content-type": type, ...headers } });

/** The page that WPT's own server makes around an .any.js or .window.js file. */
function wrap(file) {
  const metas = [...readFileSync(file, "utf8").matchAll(/^\/\/ *META: *(\w+)=(.*)$/gm)].map(([, key, value]) => [key, value.trim()]);
  const all = (key) => metas.filter((meta) => meta[0] === key).map((meta) => meta[1].replace(/[&<"]/g, (c) => `&#${c.charCodeAt(0)};`));
  return [
    "<!doctype html>\n<meta charset=utf-8>",
    ...all("title").map((title) => `<title>${title}</title>`),
    "<script>self.GLOBAL = { isWindow: () => true, isWorker: () => false, isShadowRealm: () => false };</script>",
    ...["/resources/testharness.js", "/resources/testharnessreport.js", ...all("script")].map((src) => `<script src="${src}"></script>`),
    `<div id=log></div>\n<script src="${basename(file)}"></script>`,
  ].join("\n");
}

function headersBeside(file) {
  const lists = [join(dirname(file), "__dir__.headers"), `${file}.headers`].filter(isFile);
  const lines = lists.flatMap((list) => [...readFileSync(list, "latin1").matchAll(/^([\w-]+): *(.*)$/gm)]);
  return Object.fromEntries(lines.map(([, name, value]) => [name.toLowerCase(), value]));
}

function fileReply(root, path) {
  const file = join(root, path);
  const script = file.replace(/\.(any|window)\.html$/, ".$1.js");
  if (!file.startsWith(root + sep) || file.endsWith(".py") || !isFile(script)) return reply(404, "text/plain", "not found");
  if (script !== file) return reply(200, "text/html", wrap(script));
  return reply(200, mime.getType(file) ?? "application/octet-stream", readFileSync(file), headersBeside(file));
}

/** `current` is the test that is running: `{ path, limitMs, settle(result) }`. */
export function serveTests(root, current) {
  async function answer(request) {
    const path = decodeURIComponent(new URL(request.url, "http://host").pathname);
    if (path === "/resources/testharnessreport.js") {
      return reply(200, "text/javascript", `(${report})(${current.limitMs});`, { "cache-control": "no-store" });
    }
    if (path !== "/.result") return fileReply(root, path);
    const result = await json(request);
    if (result.path === current.path) current.settle(result);
    return reply(200, "text/plain", "");
  }
  return listen(async (request, response) => {
    const { status, headers, body } = await answer(request).catch(() => reply(400, "text/plain", "bad request"));
    response.writeHead(status, headers).end(body);
  });
}
