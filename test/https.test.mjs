import { describe, expect, test } from "vitest";
import { WebSocketServer } from "ws";
import { configured, isMissing, lectern } from "./command.mjs";
import { redirect } from "./support.mjs";
import { serveTls } from "./tls-server.mjs";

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
    new WebSocketServer({ server: site.server }).on("connection", (socket, { headers }) => socket.send(`Connected as ${headers.cookie}`));
    const { stdout } = await lectern(["browse", site.url("/", "localhost"), ...configured()], { ...trusting, input: "f1 ada\nf2\nread\n" });
    expect(stdout).toMatch(/Fetched as \S*Host-name=ada/);
    expect(stdout).toMatch(/Connected as \S*Host-name=ada/);
  });

  test("a certificate that is not trusted, or is for another name, is refused", async () => {
    const { site, trusting } = await serveTls("<p>Secure</p>");
    const read = (host, options) => lectern(["read", site.url("/", host), ...configured()], options);
    expect((await read("localhost", trusting)).stdout).toContain("Secure");
    expect((await read("127.0.0.1", trusting)).stderr).toContain("certificate is not valid");
    expect((await read("localhost", { env: { NODE_TLS_REJECT_UNAUTHORIZED: "0" } })).stderr).toContain("certificate is not valid");
  });
});
