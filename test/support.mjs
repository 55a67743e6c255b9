// What tests through a public face share. Everything started here is stopped when the test ends.
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { createWeb } from "../dist/index.js";
import { serve } from "./server.mjs";

export { redirect, serve } from "./server.mjs";

export const LOOPBACK = { allowHosts: ["127.0.0.1", "localhost"], allowPrivate: ["127.0.0.1", "localhost"] };

/** The built library, confined to loopback. */
export function startWeb(options = {}) {
  const web = createWeb({ ...LOOPBACK, ...options });
  onTestFinished(() => web.close());
  return web;
}

/** Serves the routes and opens "/". `call(tool, args)` acts in that session, and `answer` is the first page. */
export async function openPage(routes, options) {
  const site = await serve(routes);
  const web = startWeb(options);
  const answer = await web.call("web.open", { url: site.url() });
  expect(answer.error).toBeUndefined();
  return { site, web, answer, call: (tool, args) => web.call(tool, { session: answer.session, ...args }) };
}

export function temporaryFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "lectern-test-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const codeOf = (answer) => answer.error?.code ?? "ok";
