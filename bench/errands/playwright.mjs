// Runs an errand through Playwright's MCP server as an agent would: it knows only the latest snapshot, and acts by its references.
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { findChromium } from "../engines/find-chromium.mjs";
import { LOOPBACK_ARGS } from "../engines/launch-chromium.mjs";
import { McpServer } from "./mcp-server.mjs";

const CLI = join(import.meta.dirname, "../node_modules/@playwright/mcp/cli.js");
const LINE = /^\s*- '?(\w+)(?: "((?:\\.|[^"\\])*)")?[^\n]*?\[ref=(\w+)\](?:[^\n:]*: (.*))?/gm;
/** A sentence with emphasis in it is spread over several lines. */
const MARKUP = /^\s*- '?\w+|\[[\w=-]+\]/gm;
const FIELDS = new Set(["textbox", "searchbox", "spinbutton", "checkbox", "radio", "combobox", "slider"]);
const PRESSED = new Set(["link", "button", "tab", "option", "menuitem", "combobox", "columnheader", "gridcell"]);
/** The server answers a navigation at the load event, so an agent may have to look again. */
const PATIENCE_MS = 5000;
const LOOK_AGAIN_MS = 250;

const lettersOf = (text) => text.replace(/[^\p{L}\p{N}]/gu, "");

export async function launch(folder) {
  const launchOptions = { headless: true, chromiumSandbox: false, executablePath: findChromium(), args: LOOPBACK_ARGS };
  writeFileSync(join(folder, "playwright.json"), JSON.stringify({ browser: { browserName: "chromium", isolated: true, launchOptions } }));
  const server = await McpServer.start([CLI, "--config", "playwright.json"], folder);
  return { server, newTab: () => tab(server, folder) };
}

function tab(server, folder) {
  let snapshot = "";
  let unread;

  /** An action's snapshot is in a file, which costs tokens only if the agent needs it, and is not counted as a call. */
  async function call(name, args = {}) {
    const text = await server.call(`browser_${name}`, args);
    unread = /\[Snapshot\]\((.+)\)/.exec(text)?.[1];
    if (name === "snapshot") snapshot = text;
  }

  async function lookFor(what, find) {
    if (unread) server.texts.push((snapshot = readFileSync(resolve(folder, unread), "utf8")));
    unread = undefined;
    for (const deadline = Date.now() + PATIENCE_MS; ; await call("snapshot")) {
      const found = find();
      if (found) return found;
      if (Date.now() > deadline) throw new Error(`${what} is not as expected in the snapshot`);
      await sleep(LOOK_AGAIN_MS);
    }
  }

  const named = (label, roles, nth = 0) =>
    lookFor(label, () => {
      const all = Array.from(snapshot.matchAll(LINE), ([, role, name, target, text]) => ({ role, name: name ?? text ?? "", target }));
      const allowed = all.filter(({ role }) => !roles || roles.has(role));
      return allowed.filter(({ name }) => name === label)[nth] ?? allowed.filter(({ name }) => name.includes(label))[nth];
    });
  const shows = (text) => lettersOf(snapshot.replace(MARKUP, "")).includes(lettersOf(text));

  return {
    open: (url) => call("navigate", { url }),
    back: () => call("navigate_back"),
    async fill(values, enter) {
      const fields = [];
      for (const [name, value] of Object.entries(values)) {
        const { role, target } = await named(name, FIELDS);
        fields.push({ name, target, type: /^(checkbox|radio|slider)$/.test(role) ? role : "textbox", value: String(value) });
      }
      const last = enter && fields.pop();
      if (fields.length > 0) await call("fill_form", { fields });
      if (last) await call("type", { target: last.target, text: last.value, submit: true });
    },
    click: async (label, nth) => call("click", { target: (await named(label, PRESSED, nth)).target }),
    async act(action, words) {
      if (action !== "click" && action !== "double_click") throw new Error(`This driver cannot ${action}.`);
      await call("click", { target: (await named(words)).target, doubleClick: action === "double_click" });
    },
    see: (text) => lookFor(text, () => shows(text)),
    notSee: (text) => lookFor(text, () => !shows(text)),
    // This keeps Chromium running, as `web_close` keeps a worker.
    close: () =>
      call("run_code_unsafe", {
        code: "async (page) => { await page.context().clearCookies(); await page.evaluate(() => localStorage.clear()); await page.goto('about:blank'); }",
      }),
  };
}
