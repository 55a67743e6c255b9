// What makes Lectern safe holds in Chromium too.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { WebSocketServer } from "ws";
import { CLI, configured, isMissing, runProgram } from "../command.mjs";
import { codeOf, openSession, redirect, serve, startWeb, temporaryFolder } from "../support.mjs";
import { IN_CHROMIUM, openIn, PAINTED, withChromium } from "./support.mjs";

const SECRETS = { secrets: { code: { value: "tulip-7741", hosts: ["127.0.0.1"] } } };
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true }).flatMap((each) => (each.isFile() ? join(each.parentPath, each.name) : []));

/** The id and the command line of each browser that a process has started. */
function chromiumRowsOf(pid) {
  const rows = execFileSync("ps", ["-A", "-ww", "-o", "pid=,ppid=,args="], { encoding: "utf8" }).split("\n");
  return rows.filter((row) => Number(row.trim().split(/\s+/)[1]) === pid && row.includes("--remote-debugging-"));
}

const chromiumsOf = (pid) => chromiumRowsOf(pid).map((row) => parseInt(row));

function isRunning(pid) {
  const rows = execFileSync("ps", ["-A", "-o", "pid=,stat="], { encoding: "utf8" }).split("\n");
  return rows.some((row) => parseInt(row) === pid && !row.includes("Z"));
}

withChromium("in Chromium", () => {
  test("no kind of request passes the guard", async () => {
    const [site, trap] = [await serve({ "*": "" }), await serve({ "*": "Trapped" })];
    const url = trap.url();
    Object.assign(site.routes, {
      "/": `<p>Here</p><link rel="preconnect" href="${url}"><img src="${url}"><iframe src="${url}"></iframe><script src="/hop"></script><a href="/hop">On</a><script>
        new WebSocket("${url.replace("http", "ws")}"); navigator.sendBeacon("${url}"); fetch("${url.replace("http", "https")}").catch(() => {});
        new Worker("/job.js"); new SharedWorker("/job.js"); navigator.serviceWorker.register("/job.js")</script>`,
      "/job.js": `fetch("${url}").catch(() => fetch("/tried"))`,
      "/hop": redirect(url),
    });
    const page = await openSession(startWeb({ ...IN_CHROMIUM, allowPrivate: [`127.0.0.1:${site.port}`] }), site.url());
    expect(page.answer.notes.join()).toContain("private address");
    expect(codeOf(await page.follow("On"))).toBe("private_address");
    expect(await page.read()).toShow("Here");
    await expect.poll(() => site.saw("/tried").length).toBe(3);
    expect(trap.connections).toBe(0);
  });

  test("an asset host gives scripts, and no page or data", async () => {
    const site = await serve({ "/a.js": `document.body.append("Ran")`, "*": "Data" });
    const other = (path) => site.url(path, "localhost");
    site.routes["/hop"] = redirect(other("/page"));
    const html = `<a href="${site.url("/hop")}">On</a><script src="${other("/a.js")}"></script><script>fetch("${other("/data")}").catch(() => {})</script>`;
    const page = await openIn(html, { allowHosts: ["127.0.0.1"], assetHosts: ["localhost"] });
    expect(page.answer).toShow("Ran");
    expect(codeOf(await page.follow("On"))).toBe("host_not_allowed");
    expect(site.requests.map(({ path }) => path)).toEqual(["/a.js", "/hop"]);
  });

  test.each(["ws", "wss"])("an asset host is not dialled for a %s socket, from a page or a worker", async (scheme) => {
    const assets = await serve({});
    const dial = `new WebSocket("${assets.url("/", "localhost").replace("http", scheme)}").onclose = () => fetch("/closed")`;
    const routes = {
      "/": `<p>Here</p><script>${dial}; new Worker("/job.js"); new SharedWorker("/job.js")</script>`,
      "/job.js": dial,
      "/closed": "",
    };
    const page = await openIn(routes, { allowHosts: ["127.0.0.1"], assetHosts: ["localhost"] });
    await expect.poll(() => page.site.saw("/closed").length).toBe(3);
    expect(assets.connections).toBe(0);
    expect([...page.answer.notes, ...(await page.read()).notes].join()).toContain("host that is not allowed");
  });

  test("with asset hosts for one agent, its site's socket opens and an asset host is dialled for a script over https", async () => {
    const assets = await serve({});
    const site = await serve({
      "/": `<body><script src="https://localhost:${assets.port}/a.js"></script>
        <script>new WebSocket("ws://" + location.host).onmessage = ({ data }) => document.body.append(data)</script>`,
    });
    new WebSocketServer({ server: site.server }).on("connection", (socket) => socket.send("Greeted"));
    const web = startWeb({ ...IN_CHROMIUM, agents: { clerk: { allowHosts: ["127.0.0.1"], assetHosts: ["localhost"] } } });
    const open = async (path, wait_for) => {
      const { session } = await web.call("web.open", { url: site.url(path) }, { agent: "clerk" });
      return web.call("web.read", { session, wait_for }, { agent: "clerk" });
    };
    expect(await open("/", "Greeted")).toShow("Greeted");
    expect(assets.connections).toBeGreaterThan(0);
    site.routes["/other"] =
      `<body><script>new WebSocket("ws://localhost:${site.port}").onclose = () => document.body.append("Closed")</script>`;
    expect(await open("/other", "Closed")).toShow("Closed");
  });

  test("a form to a new site waits for approval, and is then sent once", async () => {
    const other = await serve({ "/in": ({ body }) => `<p>Got ${body}</p>` });
    const asked = [];
    const approve = async (each) => (asked.push([each.kind, other.requests.length]), true);
    const form = `<form method="post" action="${other.url("/in", "localhost")}"><input type="hidden" name="a" value="1"><button>Go</button></form>`;
    const page = await openIn(form, { approve, approvals: { sites: true, clicks: "never" } });
    expect(await page.press("Go")).toShow("Got a=1");
    expect([asked.at(-1), other.saw("/in").length]).toEqual([["site", 0], 1]);
  });

  test("the proxy serves nobody without a context's password", async () => {
    const page = await openIn("<p>Hello</p>");
    const commands = chromiumRowsOf(process.pid).join();
    expect(commands).toContain("--remote-debugging-pipe");
    expect(commands).not.toContain("--remote-debugging-port");
    const servers = process.report.getReport().libuv;
    const ports = servers.flatMap(({ type, localEndpoint, remoteEndpoint }) =>
      type === "tcp" && localEndpoint && !remoteEndpoint ? localEndpoint.port : [],
    );
    const proxies = ports.filter((port) => port !== page.site.port);
    expect(proxies).not.toEqual([]);
    for (const port of proxies) {
      const [response] = await once(request({ host: "127.0.0.1", port, path: page.site.url("/stolen") }).end(), "response");
      expect(response.resume().statusCode).toBe(407);
    }
    expect(page.site.saw("/stolen")).toEqual([]);
  });

  test("sessions share no cookie and no clipboard", async () => {
    const html = `<input aria-label="Box" value="private"><script>document.write(document.cookie); document.cookie = "who=first"</script>`;
    const first = await openIn(html);
    await first.call("web.act", { action: "press", target: "Box", value: "Control+a Control+c" });
    first.site.routes["/"] = html.replace("private", "");
    const second = await openSession(first.web, first.site.url());
    expect((await second.call("web.act", { action: "press", target: "Box", value: "Control+v" })).markdown).toBe("[input: Box][f1]");
  });

  test("an endless script is stopped, and the page is read", async () => {
    const { answer } = await openIn(`<p>Text</p><script>setTimeout(() => { for (;;); })</script>`, { limits: { callMs: 20_000 } });
    expect([answer.markdown, answer.engine, answer.notes]).toEqual(["Text", "chromium", [expect.stringContaining("ran too long")]]);
  });

  test("a screenshot shows the canvas, and no secret", async () => {
    const field = `<input aria-label="Code" style="position: fixed; top: 0; left: 0; width: 200px; height: 50px">`;
    const page = await openIn(PAINTED + field, SECRETS);
    await page.fill({ Code: { secret: "code" } });
    const { width, data } = PNG.sync.read(Buffer.from((await page.call("web.screenshot")).image.data, "base64"));
    const colourAt = (x, y) => data.toString("hex", (y * width + x) * 4, (y * width + x) * 4 + 3);
    expect([colourAt(600, 300), colourAt(150, 25)]).toEqual(["00aa00", "000000"]);
  });

  test("the trace and the video end before a secret is typed", async () => {
    const [traces, videos] = [temporaryFolder(), temporaryFolder()];
    const page = await openIn(`<input aria-label="Code" oninput="fetch('/?' + value)">`, { ...SECRETS, record: { traces, videos } });
    expect((await page.fill({ Code: { secret: "code" } })).notes.join()).toContain("trace and the video end here");
    const kept = [traces, videos].flatMap(filesIn).map((path) => readFileSync(path));
    expect(kept.map((bytes) => bytes.toString("hex", 0, 4))).toEqual(["504b0304", "1a45dfa3"]);
    await page.call("web.close");
    expect([traces, videos].flatMap(filesIn).map((path) => readFileSync(path))).toEqual(kept);
  });

  test("a crash costs only Chromium's own sessions, which can open a page again", async () => {
    const [before, site] = [chromiumsOf(process.pid), await serve("<p>Hello</p>")];
    const web = startWeb({ chromium: true });
    const [own, real] = [await openSession(web, site.url()), await openSession(web, site.url())];
    await real.call("web.open", { engine: "chromium" });
    process.kill(-chromiumsOf(process.pid).find((pid) => !before.includes(pid)), "SIGKILL");
    await expect.poll(async () => (await real.read()).error?.message).toContain("Chromium crashed");
    expect(await own.read()).toShow("Hello");
    expect(await real.call("web.open", { url: site.url() })).toMatchObject({ engine: "chromium", markdown: "Hello" });
  });

  test("it does not outlive a Lectern that is killed", async () => {
    const site = await serve("<p>Hello</p>");
    const child = spawn(process.execPath, [CLI, "browse", site.url(), ...configured(IN_CHROMIUM)]);
    await once(child.stdout, "data");
    const [pid] = chromiumsOf(child.pid);
    expect(isRunning(pid)).toBe(true);
    child.kill("SIGKILL");
    await expect.poll(() => isRunning(pid)).toBe(false);
  });

  test.skipIf(isMissing("xvfb-run") || isMissing("chromium"))("lectern login keeps a sign-in that both engines use", async () => {
    const signIn = `<script>localStorage.user = "Noor"; fetch("/in").then(() => fetch("/done"))</script>`;
    const site = await serve({ "/": signIn, "/in": { headers: { "set-cookie": "id=7; HttpOnly" } }, "/done": "" });
    site.routes["/me"] = ({ headers }) => `<p>${headers.cookie} <script>document.write(localStorage.user)</script>`;
    const flags = ["--profile", "me", ...configured({ profiles: temporaryFolder(), chromium: true })];
    const child = spawn("xvfb-run", ["-a", process.execPath, CLI, "login", site.url(), ...flags]);
    await expect.poll(() => site.saw("/done").length, { timeout: 45_000 }).toBe(1);
    child.stdin.end("\n");
    expect(await once(child, "exit")).toEqual([0, null]);
    for (const engine of ["builtin", "chromium"]) {
      expect((await runProgram(process.execPath, [CLI, "read", site.url("/me"), "--engine", engine, ...flags])).stdout).toBe("id=7 Noor\n");
    }
  });
});
