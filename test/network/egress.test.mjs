// Routes are tested through real proxy programs. Each test is skipped where its program is missing.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect } from "node:net";
import { describe, expect, onTestFinished, test } from "vitest";
import { freePort } from "../../fixtures/free-port.mjs";
import { configured, fileWith, isMissing, lectern } from "../command.mjs";
import { redirect, serve, startWeb } from "../support.mjs";
import { serveTls } from "../tls-server.mjs";

/** The proxies connect from here, so that a server can tell their traffic from Lectern's own. */
const PROXY_SOURCE = "127.0.0.7";

const PROXIES = {
  tinyproxy: (port) => ({
    scheme: "http",
    args: ["-d", "-c", fileWith("proxy.conf", `Port ${port}\nListen 127.0.0.1\nBind ${PROXY_SOURCE}\nBasicAuth ada password-1\n`)],
  }),
  microsocks: (port) => ({ scheme: "socks5", args: ["-i", "127.0.0.1", "-p", port, "-b", PROXY_SOURCE, "-u", "ada", "-P", "password-1"] }),
};

async function startProxy(program) {
  const port = await freePort();
  const { scheme, args } = PROXIES[program](port);
  const child = spawn(program, args, { stdio: "ignore" });
  onTestFinished(() => void child.kill("SIGKILL"));
  const probe = () => once(connect(port, "127.0.0.1").end(), "connect").then(() => true);
  await expect.poll(probe, { timeout: 10_000 }).toBe(true);
  return { child, url: `${scheme}://ada:password-1@127.0.0.1:${port}` };
}

describe.each(Object.keys(PROXIES))("through %s", (program) => {
  const it = test.skipIf(isMissing(program));

  it("all of a run's traffic takes its route, and the guard still applies", async () => {
    const [proxy, unopened] = [await startProxy(program), await serve({})];
    const script = `<script src="/a.js"></script><script>fetch("/data"); new WebSocket("ws://" + location.host + "/socket")</script>`;
    const site = await serve({ "/": `<p>Hello</p>${script}`, "/away": redirect(unopened.url()), "*": "" });
    const sources = new Set();
    site.server.on("connection", (socket) => sources.add(socket.remoteAddress));
    const web = startWeb({ allowPrivate: [`127.0.0.1:${site.port}`], egress: { vpn: proxy.url } });

    expect((await web.call("web.open", { url: site.url() }, { run: "r1", egress: "vpn" })).markdown).toContain("Hello");
    expect((await web.call("web.fetch", { url: site.url("/away") }, { run: "r1" })).error.code).toBe("private_address");
    await expect.poll(() => site.requests.map(({ path }) => path).sort()).toEqual(["/", "/a.js", "/away", "/data", "/socket"]);
    expect([[...sources], unopened.connections]).toEqual([[PROXY_SOURCE], 0]);
  });

  it("a dead route, or a wrong password, fails rather than going direct", async () => {
    const [proxy, site] = [await startProxy(program), await serve("<p>Hello</p>")];
    const web = startWeb({ egress: { vpn: proxy.url, wrong: proxy.url.replace("password-1", "password-2") } });
    const failure = async (egress) => (await web.call("web.fetch", { url: site.url() }, { egress })).error;
    expect(await failure("wrong")).toMatchObject({ code: "network", message: expect.stringContaining("nothing goes direct") });
    proxy.child.kill("SIGKILL");
    await once(proxy.child, "exit");
    expect(await failure("vpn")).toMatchObject({ code: "network", message: expect.stringContaining("cannot be reached") });
    expect((await failure("typo")).message).toContain("vpn, wrong");
    expect(site.connections).toBe(0);
  });

  test.skipIf(isMissing(program) || isMissing("openssl"))("https is verified by name, inside the tunnel", async () => {
    const proxy = await startProxy(program);
    const { site, trusting } = await serveTls({ "/": (_, { socket }) => `<p>Secure, from ${socket.remoteAddress}</p>` });
    const { stdout } = await lectern(
      ["read", site.url("/", "localhost"), "--egress", "vpn", ...configured({ egress: { vpn: proxy.url } })],
      trusting,
    );
    expect(stdout).toContain(`Secure, from ${PROXY_SOURCE}`);
  });
});

test("a run cannot change its route", async () => {
  const [site, web] = [await serve("<p>Hello</p>"), startWeb({ egress: { vpn: `http://127.0.0.1:${await freePort()}` } })];
  const { session } = await web.call("web.open", { url: site.url() }, { run: "r1" });
  for (const run of ["r1", "r2"])
    expect((await web.call("web.read", { session }, { run, egress: "vpn" })).error.message).toContain("another egress route");
});
