import { once } from "node:events";
import { createSecureServer } from "node:http2";
import { describe, expect, onTestFinished, test } from "vitest";
import { WebSocketServer } from "ws";
import { configured, isMissing, lectern } from "../command.mjs";
import { redirect } from "../support.mjs";
import { selfSigned, serveTls } from "../tls-server.mjs";

/** An answer waits for a socket's handshake and not for its first message, so the two go out in one write. */
function greetSockets({ server }, greetingFor) {
  new WebSocketServer({ server })
    .on("headers", (_, request) => request.socket.cork())
    .on("connection", (socket, request) => {
      socket.send(greetingFor(request));
      request.socket.uncork();
    });
}

describe.skipIf(isMissing("openssl"))("over https", () => {
  test("a page signs in, and gets its scripts, requests, sockets and secure cookies", async () => {
    const { site, trusting } = await serveTls({
      "/": `<form method="post" action="/sign-in"><input aria-label="Name" name="name"><button>Sign in</button></form>`,
      "/sign-in": ({ body }) => redirect("/home", 303, { "set-cookie": `__Host-${body}; Secure; Path=/` }),
      "/home": `<h1>Home</h1><script type="module" src="/home.js"></script>`,
      "/home.js": `const show = (text) => document.body.insertAdjacentHTML("beforeend", "<p>" + text);
        new WebSocket("wss://" + location.host).onmessage = ({ data }) => show(data);
        show(await (await fetch("/who")).text());`,
      "/who": ({ headers }) => `Fetched as ${headers.cookie}`,
    });
    greetSockets(site, ({ headers }) => `Connected as ${headers.cookie}`);
    const { stdout } = await lectern(["browse", site.url("/", "localhost"), ...configured()], { ...trusting, input: "f1 ada\nf2\nread\n" });
    expect(stdout).toMatch(/Fetched as \S*Host-name=ada/);
    expect(stdout).toMatch(/Connected as \S*Host-name=ada/);
  });

  test("HTTP/2 is spoken where the server offers it, with the client hints", async () => {
    const { keys, trusting } = selfSigned();
    const page = `<script src="/a.js"></script><script>fetch("/b", { method: "POST", body: "x" }).then((r) => r.text()).then(eval)</script>`;
    const server = createSecureServer({ ...keys, allowHTTP1: true }, ({ url, httpVersion, headers }, response) => {
      response.setHeader("content-type", url === "/" ? "text/html" : "text/javascript");
      response.end(url === "/" ? `<p>Page</p>${page}` : `document.body.append(' ${url} ${httpVersion} ${headers["sec-ch-ua-platform"]}')`);
    });
    let connections = 0;
    server.on("connection", () => connections++);
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void server.close());
    const { stdout } = await lectern(["browse", `https://localhost:${server.address().port}/`, ...configured()], trusting);
    expect([stdout, connections]).toEqual([expect.stringContaining('/a.js 2.0 "Linux" /b 2.0 "Linux"'), 1]);
  });

  test("a host that asks for https alone gets it, for requests, redirects and sockets", async () => {
    const { site, trusting } = await serveTls({ "/two": "Fetched", "/three": "Redirected" });
    const plain = (path) => site.url(path, "localhost").replace("https", "http");
    const script = `const show = (text) => document.body.insertAdjacentHTML("beforeend", "<p>" + text);
      for (const url of ["${plain("/two")}", "/away"]) fetch(url).then((response) => response.text()).then(show);
      new WebSocket("ws://" + location.host).onmessage = ({ data }) => show(data);`;
    site.routes["/"] = { headers: { "strict-transport-security": "max-age=600" }, body: `<h1>Home</h1><script>${script}</script>` };
    site.routes["/away"] = redirect(plain("/three"));
    greetSockets(site, () => "Connected");
    const { stdout } = await lectern(["browse", site.url("/", "localhost"), ...configured()], { ...trusting, input: "read\n" });
    for (const word of ["Fetched", "Redirected", "Connected"]) expect(stdout).toContain(word);
  });

  test("a certificate that is not trusted, or is for another name, is refused", async () => {
    const { site, trusting } = await serveTls("<p>Secure</p>");
    const read = (host, options) => lectern(["read", site.url("/", host), ...configured()], options);
    expect((await read("localhost", trusting)).stdout).toContain("Secure");
    expect((await read("127.0.0.1", trusting)).stderr).toContain("certificate is not valid");
    expect((await read("localhost", { env: { NODE_TLS_REJECT_UNAUTHORIZED: "0" } })).stderr).toContain("certificate is not valid");
  });
});
