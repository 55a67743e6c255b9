import { describe, expect, test } from "vitest";
import { configured, isMissing, lectern } from "../command.mjs";
import { openPage, redirect, serve, sharedWeb, startWeb } from "../support.mjs";
import { serveTls } from "../tls-server.mjs";
import { CASES, hashOf, install, mark, marksIn, ROUTES, under } from "./security-cases.mjs";

const notesOf = ({ notes }) => JSON.stringify(notes);

test.each(CASES)("%s", async (_name, page, marks) => {
  const site = await serve({ ...ROUTES });
  install(site, page);
  const answer = await sharedWeb().call("web.open", { url: site.url() });
  expect(marksIn(answer.markdown, site)).toBe(marks);
});

describe("the agent is told", () => {
  const broken = (_, response) => void response.socket.destroy();
  const brokenOff = (_, response) => void response.writeHead(200, { "content-length": 99 }).write("1", () => response.socket.destroy());
  const FAILING = { ...ROUTES, "/broken": broken, "/half": brokenOff, "/503": { status: 503 }, "/404": { status: 404 } };
  const notesFor = async (page) => notesOf((await openPage({ ...FAILING, "/": page })).answer);

  test.each([
    [
      "a script that the policy forbids",
      under("script-src 'none'", `<script src="/mark.js?a"></script>`),
      /script was not loaded.*Content-Security-Policy/,
    ],
    [
      "an inline script that it forbids",
      under("script-src 'none'", `<script>${mark("a")}</script>`),
      /Content-Security-Policy kept a script/,
    ],
    ["a script that was altered", `<script src="/mark.js?a" integrity="${hashOf("x")}"></script>`, /integrity hash/],
    ["a script that broke off", `<script src="/half"></script>`, /script was not loaded.*broke/],
    ["a module that is not there", `<script type="module" src="/404"></script>`, /script was not loaded.*status 404/],
    ["a sheet that failed", `<link rel="stylesheet" href="/503">`, /style sheet was not loaded.*status 503/],
    [
      "data that broke off",
      `<script>fetch("/half").then((response) => response.text()).catch(() => {})</script>`,
      /request for data failed/,
    ],
    ["data that the server failed at", `<script>fetch("/503")</script>`, /request for data failed.*status 503/],
    ["a frame whose connection broke", `<iframe src="/broken"></iframe>`, /frame was not loaded.*(?:broke|closed)/],
    ["a frame that is a bare error", `<iframe src="/503"></iframe>`, /frame was not loaded.*status 503/],
    ["a frame that refuses", `<iframe src="/framed?x-frame-options=deny"></iframe>`, /frame was not loaded.*X-Frame-Options/],
    [
      "a frame that the policy forbids",
      under("frame-src 'none'", `<iframe src="/framed"></iframe>`),
      /frame was not loaded.*Content-Security-Policy/,
    ],
  ])("of %s", async (_name, page, note) => expect(await notesFor(page)).toMatch(note));

  test("nothing of what cannot matter", async () => {
    const page = `<p>Text</p><img src="/broken"><iframe src="/broken" width="0"></iframe><link rel="stylesheet" href="/404">
      <script src="https://www.google-analytics.com/a.js"></script>
      <script>navigator.sendBeacon("/broken"); fetch("/broken", { mode: "no-cors" }).catch(() => {}); fetch("/404")</script>`;
    expect(await notesFor(page)).toBe("[]");
  });

  test.each([
    ["directly", (other) => other.url()],
    ["by a redirect", (other) => `/to?${other.url()}`],
  ])("why a form may not go elsewhere %s", async (_name, actionOf) => {
    const other = await serve("Taken");
    const form = `<form method="post" action="${actionOf(other)}"><input aria-label="Name" name="name"><button>Send</button></form>`;
    const { call } = await openPage({ ...ROUTES, "/": under("form-action 'self'", form) });
    const { error } = await call("web.fill", { values: { f1: "Ada" }, submit: true });
    expect(error.message).toContain("Content-Security-Policy");
    expect(other.requests).toEqual([]);
  });

  test("why a sandboxed page's form does nothing", async () => {
    const { call, site } = await openPage({
      "/": under("sandbox", `<form action="/sent"><input aria-label="Name"><button>Send</button></form>`),
    });
    expect(notesOf(await call("web.fill", { values: { f1: "Ada" }, submit: true }))).toContain("allows no forms");
    expect(site.saw("/sent")).toEqual([]);
  });
});

test.each([
  ["an attachment", `<a href="/file">File</a>`, { "content-disposition": "attachment; filename=a.html" }],
  ["a page that a link asks for as a file", `<a href="/file" download>File</a>`, {}],
])("%s is shown and runs no script, also on the way back", async (_name, link, headers) => {
  const body = `<p>Upload</p><a href="/next">Next</a><script>fetch("/ran")</script><iframe srcdoc="<script>fetch('/ran')</script>"></iframe>`;
  const { call, site } = await openPage({
    "/": `${link}<script>document.body.append("On")</script>`,
    "/file": { body, headers },
    "/next": "Next",
  });
  const shown = await call("web.follow", { link: 1 });
  await call("web.follow", { link: 1 });
  for (const answer of [shown, await call("web.back")]) expect(answer.markdown).toContain("Upload");
  expect(notesOf(shown)).toContain("scripts were not run");
  expect(site.saw("/ran")).toEqual([]);
});

test("a policy too long to pass on still allows its hosts, and redirects within them", async () => {
  const hosts = Array.from({ length: 5000 }, (_, index) => `host-${index}.test`).join(" ");
  const site = await serve({ ...ROUTES });
  install(site, under(`script-src ${hosts} 'self'`, `<script src="/to?/mark.js?own"></script><script src="/to?OTHER/spy/moved"></script>`));
  expect(marksIn((await startWeb().call("web.open", { url: site.url() })).markdown, site)).toBe("own");
});

test("past the limit on policies, nothing is allowed", async () => {
  const policies = Array.from({ length: 200 }, (_, index) => `img-src host-${index}.test`).join(",");
  const { answer, site } = await openPage({ "/": under(`${policies}, script-src 'none'`, `<body><script>${mark("ran")}</script>`) });
  expect(marksIn(answer.markdown, site)).toBe("");
});

// The host of the plain addresses is not among those allowed, so nothing could reach it if a check failed.
describe.skipIf(isMissing("openssl"))("an https page", () => {
  const PLAIN = "http://plain.test";
  async function browse(page, input = "") {
    const { site, trusting } = await serveTls({ ...ROUTES, "/": page, "/away": redirect(`${PLAIN}/`, 303) });
    const { stdout, stderr } = await lectern(["browse", site.url("/", "localhost"), ...configured()], { ...trusting, input });
    return stdout + stderr;
  }

  test("loads nothing over plain http, but from loopback", async () => {
    const loopback = await serve(ROUTES);
    const said = await browse(`<body><script src="${loopback.url("/mark.js?loopback")}"></script><script src="${PLAIN}/a.js"></script>
      <iframe src="/to?${PLAIN}/frame"></iframe><link rel="stylesheet" href="/to?${PLAIN}/a.css">
      <script>try { new WebSocket("ws://plain.test"); } catch (error) { document.body.append(error.name); }</script>`);
    for (const kind of ["script", "frame", "style sheet"]) expect(said).toMatch(new RegExp(`A ${kind} was not loaded.*plain http`));
    expect(said).toMatch(/@loopback\s+SecurityError/);
    expect(said).not.toContain("not allowed");
  });

  test.each([`${PLAIN}/`, `/to?${PLAIN}/`])("sends no form to %s", async (action) => {
    const said = await browse(
      `<form method="post" action="${action}"><input aria-label="Name" name="name"><button>Send</button></form>`,
      "f1 ada\nf2\n",
    );
    expect(said).toContain("where others could read it");
  });

  test("may be left for plain http once its form has been taken", async () => {
    const said = await browse(
      `<form method="post" action="/away"><input aria-label="Name" name="name"><button>Send</button></form>`,
      "f1 ada\nf2\n",
    );
    expect(said).toContain("host_not_allowed");
  });

  test("with upgrade-insecure-requests asks over https instead", async () => {
    const listen = `addEventListener("securitypolicyviolation", ({ blockedURI }) => document.body.append(blockedURI))`;
    const page = under(
      "upgrade-insecure-requests; connect-src 'none'",
      `<body><script>${listen}; fetch("${PLAIN}/a").catch(() => {})</script>`,
    );
    expect(await browse(page)).toContain("https://plain.test/a");
  });
});
