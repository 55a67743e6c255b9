// What users stored with a release still opens whole. That release wrote the samples in 0.1.0/, so they are never edited or made again.
import { chmodSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { lectern, startServiceWith } from "../command.mjs";
import { codeOf, openSession, serve, startWeb, temporaryFolder } from "../support.mjs";

const SAMPLES = fileURLToPath(new URL("0.1.0", import.meta.url));
const PROFILE = "profiles/acme/portal.json";
const CALLER = { account: "acme", run: "errand", profile: "portal" };
const INVOICE = "invoice,amount\nINV-7,1240\nINV-8,75\n";
const HOME = `<h1>Ada</h1><p id="state"></p><a href="/invoice.csv">Invoice</a>
  <form method="post" action="/upload" enctype="multipart/form-data"><label>Note <input type="file" name="f"></label><button>Upload</button></form>
  <script>state.textContent = "Storage " + localStorage.token + ", script sees " + document.cookie + "."</script>`;

const read = (...parts) => readFileSync(join(...parts), "utf8");
const recordsIn = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const OLD_LINES = read(SAMPLES, "record.jsonl");
const OLD_RECORDS = recordsIn(OLD_LINES);

const signedIn =
  (reply) =>
  ({ headers: { cookie = "" } }) =>
    cookie.includes("sid=made-up") && cookie.includes("device=known") ? reply : "<h1>Signed out</h1>";

/** A model that says which of three words it was given. */
function model({ body }) {
  const content = ["INV-7", "Ada", "1240"].filter((word) => body.includes(word)).join(" ");
  return { type: "application/json", body: JSON.stringify({ choices: [{ message: { role: "assistant", content } }] }) };
}

/** The site that the samples were made on, and a copy of them whose profile is moved to its port and to today. */
async function restore() {
  const site = await serve({
    "/home": signedIn(HOME),
    "/invoice.csv": signedIn({ type: "text/csv", body: INVOICE }),
    "/upload": "<p>Received</p>",
    "/v1/chat/completions": model,
  });
  const folder = temporaryFolder();
  cpSync(SAMPLES, folder, { recursive: true });
  const [{ url, time }] = OLD_RECORDS;
  const profile = JSON.parse(read(folder, PROFILE).replaceAll(new URL(url).origin, site.url("")));
  for (const cookie of profile.cookies) if (cookie.expires) cookie.expires += Date.now() - Date.parse(time);
  writeFileSync(join(folder, PROFILE), JSON.stringify(profile));
  chmodSync(join(folder, PROFILE), 0o600);
  return {
    site,
    folder,
    options: { profiles: join(folder, "profiles"), files: join(folder, "files") },
    config: ["--config", join(folder, "lectern.yaml")],
    env: { SITE: site.url(""), PORTAL_PASSWORD: "made-up-password" },
  };
}

test("a profile signs its own account in, with its storage and HttpOnly, also once it has been used", async () => {
  const { site, options } = await restore();
  for (const web of [startWeb(options), startWeb(options)]) {
    expect((await openSession(web, site.url("/home"), CALLER)).answer).toShow("Ada", "Storage made-up-token, script sees device=known.");
    expect(await web.call("web.fetch", { url: site.url("/home") }, { ...CALLER, account: "other" })).toShow("Signed out");
    await web.close();
  }
});

test("a run's files are found, uploaded and not overwritten, and a new record has the fields of an old one", async () => {
  const { site, options } = await restore();
  const records = [];
  const web = startWeb({ ...options, approve: async () => true, onRecord: (record) => records.push(record) });
  for (const run of ["errand", "Run 2026/A"]) expect(read(web.folder(run, "acme"), "invoice.csv")).toBe(INVOICE);
  const page = await openSession(web, site.url("/home"), CALLER);
  await page.fill({ Note: "invoice.csv" }, "Upload");
  expect(site.saw("/upload")[0].body).toContain(INVOICE);

  const old = OLD_RECORDS.find(({ approvals }) => approvals.length);
  const { kind, label, answer } = old.approvals[0];
  for (const key of Object.keys(old).filter((name) => name !== "picture")) expect(typeof records.at(-1)[key], key).toBe(typeof old[key]);
  expect(records.at(-1).approvals).toMatchObject([{ kind, label, answer }]);
  expect(codeOf(await web.call("web.save", { url: site.url("/home"), path: "invoice.csv" }, CALLER))).toBe("bad_argument");
});

test("a workflow runs under a configuration, adds to the record, and changes neither file", async () => {
  const { site, folder, config, env } = await restore();
  const flags = ["--input", `site=${env.SITE}`, "--account", "acme", "--profile", "portal", "--run", "again", ...config];
  expect(await lectern(["run", join(folder, "flow.yaml"), ...flags], { env })).toMatchObject({ code: 0, stdout: "INV-7 Ada 1240\n" });
  expect(site.saw("/home")[0].headers["user-agent"]).toBe("Stored/1");
  const lines = read(folder, "record.jsonl");
  expect(lines.slice(0, OLD_LINES.length)).toBe(OLD_LINES);
  expect(recordsIn(lines).at(-1).run).toBe("again");
  for (const name of ["lectern.yaml", "flow.yaml"]) expect(read(folder, name)).toBe(read(SAMPLES, name));
});

test("a configuration gives the service its tokens, tools, agents and model, and a run's pictures are served", async () => {
  const { site, config, env } = await restore();
  const { request, call } = await startServiceWith(config, { env });
  const token = { authorization: "Bearer made-up-token-0123456789" };
  const get = (path, headers) => request(path, { headers: { ...token, ...headers } });
  const toolsFor = async (headers) => (await (await get("/v1/tools", headers)).json()).tools;

  expect((await request("/v1/tools")).status).toBe(401);
  const tools = await toolsFor();
  expect(tools.map(({ name }) => name)).toEqual(expect.arrayContaining(["web_ask", "web_save", "web_screenshot"]));
  expect(tools.find(({ name }) => name === "web_fill").description).toContain("portal");
  expect(await toolsFor({ "lectern-agent": "reader" })).toMatchObject([{ name: "web_fetch" }]);
  expect(codeOf(await call("web.fetch", { url: site.url() }, { ...token, "lectern-agent": "offline" }))).toBe("host_not_allowed");
  expect((await call("web.ask", { file: "invoice.csv", question: "Amount?" }, { ...token, "lectern-run": "errand" })).answer).toBe(
    "INV-7 1240",
  );

  const pictures = OLD_RECORDS.flatMap(({ picture }) => picture ?? []);
  expect((await (await get("/v1/runs/errand/pictures")).json()).pictures).toEqual(pictures);
  for (const name of pictures) {
    const served = Buffer.from(await (await get(`/v1/runs/errand/pictures/${name}`)).arrayBuffer());
    expect(served.equals(readFileSync(join(SAMPLES, "pictures/acme/errand", name))), name).toBe(true);
  }
});
