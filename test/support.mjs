// What tests through a public face share. Everything started here is stopped when the test ends.
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, onTestFinished } from "vitest";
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

const sharedWebs = new Map();
afterAll(() => Promise.all([...sharedWebs.values()].map((web) => web.close())));

/** As `startWeb`, but kept for the whole file, since a worker takes longer to start than most tests to run. The options must be JSON. */
export function sharedWeb(options = {}) {
  const key = JSON.stringify(options);
  if (!sharedWebs.has(key)) sharedWebs.set(key, createWeb({ ...LOOPBACK, ...options }));
  const web = sharedWebs.get(key);
  onTestFinished(() => web.endRun());
  return web;
}

/** Opens a session. `call(tool, args)` and its short forms act in it, and `answer` is the latest page that they gave. */
export async function openSession(web, url, caller) {
  const answer = await web.call("web.open", { url }, caller);
  expect(answer.error).toBeUndefined();
  const { session } = answer;
  async function call(tool, args) {
    const next = await web.call(tool, { session, ...args }, caller);
    if (next.markdown !== undefined) page.answer = next;
    return next;
  }
  const page = {
    web,
    session,
    answer,
    call,
    read: (args) => call("web.read", args),
    follow: (link) => call("web.follow", { link }),
    press: (submit) => call("web.fill", { submit }),
    fill: (values, submit) => call("web.fill", { values, submit }),
  };
  return page;
}

/** Serves the routes, as `site`, and opens "/" in a session. With `options`, even empty ones, the test has a library of its own. */
export async function openPage(routes, options) {
  const site = await serve(routes);
  return Object.assign(await openSession(options ? startWeb(options) : sharedWeb(), site.url()), { site });
}

export function temporaryFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "lectern-test-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const codeOf = (answer) => answer.error?.code ?? "ok";
