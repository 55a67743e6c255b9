// The resolver is a fake, and the connector only records: nothing here opens a socket.
import { expect, onTestFinished, test, vi } from "vitest";
import { Dialler } from "./dialler.ts";
import { Guard } from "./guard.ts";

function setUp(answers, rules = {}, takesNames = false) {
  const dialled = [];
  const guard = new Guard({ allowPrivate: [], denyHosts: [], ...rules }, async () => answers.shift());
  const dialler = new Dialler(guard, 1000, { connect: async (addresses) => void dialled.push(addresses), takesNames });
  const dial = (url) =>
    dialler.dial(new URL(url)).then(
      () => "ok",
      (error) => error,
    );
  return { guard, dialled, dial };
}

test("a name that is rebound to a private address is refused at its next connection", async () => {
  const { dial, dialled } = setUp([["8.8.4.4"], ["10.0.0.5"]]);
  expect(await dial("http://rebind.example/")).toBe("ok");
  expect(await dial("http://rebind.example/")).toMatchObject({ code: "private_address" });
  expect(dialled).toEqual([["8.8.4.4"]]);
});

test("of a mixed answer, only the public addresses are dialled", async () => {
  const { dial, dialled } = setUp([["127.0.0.1", "8.8.4.4", "fd00::1"]]);
  await dial("http://mixed.example/");
  expect(dialled).toEqual([["8.8.4.4"]]);
});

test("a refusal does not say what the name resolved to", async () => {
  const { message, quoted } = await setUp([["10.20.30.40"]]).dial("http://intranet.example/");
  expect(`${message} ${quoted}`).not.toContain("10.20");
});

test("metadata stays refused whatever is opened", async () => {
  const allowPrivate = ["0.0.0.0/0", "::/0", "169.254.169.254", "alias.example", "metadata.google.internal"];
  const { dial, dialled } = setUp([["8.8.4.4", "169.254.169.254"]], { allowPrivate });
  for (const host of [
    "169.254.169.254",
    "168.63.129.16",
    "[fd00:ec2::254]",
    "[64:ff9b::a9fe:a9fe]",
    "alias.example",
    "metadata.google.internal.",
  ]) {
    expect(await dial(`http://${host}/`)).toMatchObject({ code: "private_address", message: expect.stringContaining("metadata") });
  }
  expect(dialled).toEqual([]);
});

test("the deny list holds by name and by address, over allowPrivate", async () => {
  const { dial, dialled } = setUp([["10.1.0.9"]], {
    allowPrivate: ["10.0.0.0/8"],
    denyHosts: [".payroll.example", "10.1.0.0/16", "8.8.4.4"],
  });
  for (const host of ["app.payroll.example", "alias.example", "10.1.2.3", "[64:ff9b::8.8.4.4]"]) {
    expect(await dial(`http://${host}/`)).toMatchObject({ code: "host_not_allowed" });
  }
  expect(await dial("http://10.2.0.1/")).toBe("ok");
  expect(dialled).toEqual([["10.2.0.1"]]);
});

test("Lectern's own port is refused on this machine alone", async () => {
  const { dial, guard } = setUp([], { allowPrivate: ["0.0.0.0/0", "::/0"] });
  guard.ownPorts.add(7717);
  for (const host of ["localhost", "127.9.9.9", "0.0.0.0", "[::1]"])
    expect(await dial(`http://${host}:7717/`)).toMatchObject({ code: "private_address" });
  expect([await dial("http://localhost:7718/"), await dial("http://8.8.4.4:7717/")]).toEqual(["ok", "ok"]);
});

test("a fake-IP proxy is named, with the flag that helps", async () => {
  const { message } = await setUp([["198.18.0.7"]]).dial("http://news.example/");
  expect(message).toContain("--allow-private 198.18.0.0/15");
});

test("a mail port is refused unless it was opened by number", async () => {
  const { dial } = setUp([], { allowPrivate: ["10.0.0.1:25"] });
  expect(await dial("http://8.8.4.4:25/")).toMatchObject({ code: "network" });
  expect(await dial("http://10.0.0.1:25/")).toBe("ok");
});

test("a proxy that resolves names is given them, after all that needs no lookup has been judged", async () => {
  const answers = [["8.8.4.4"]];
  const { dial, dialled } = setUp(answers, { allowPrivate: ["wiki.corp"], denyHosts: [".payroll.example"] }, true);
  const refused = {
    private_address: [
      "10.0.0.5",
      "169.254.169.254",
      "metadata.google.internal",
      "metadata",
      "localhost",
      "a.localhost.",
      "intranet",
      "nas.local",
    ],
    host_not_allowed: ["app.payroll.example"],
    network: ["localhost..", "127.0.0.1;x", "shop.example:25"],
  };
  for (const [code, hosts] of Object.entries(refused)) {
    for (const host of hosts) expect(await dial(`http://${host}/`), host).toMatchObject({ code });
  }
  for (const host of ["shop.example", "wiki.corp", "8.8.4.4"]) await dial(`http://${host}/`);
  expect([dialled, answers.length]).toEqual([[["shop.example"], ["wiki.corp"], ["8.8.4.4"]], 1]);
});

test("a failed lookup says how a proxy could mend it, and never shows one's password", async () => {
  const notFound = () => Promise.reject(Object.assign(new Error(), { code: "ENOTFOUND" }));
  const guard = new Guard({ allowPrivate: [], denyHosts: [] }, notFound);
  const advice = (proxy) => new Dialler(guard, 1000, proxy).dial(new URL("http://shop.example/")).catch(({ message }) => message);
  onTestFinished(() => void vi.unstubAllEnvs());
  for (const name of ["HTTPS_PROXY", "HTTP_PROXY", "ALL_PROXY"]) vi.stubEnv(name, "").stubEnv(name.toLowerCase(), "");
  expect(await advice()).toMatch(/could not be resolved.*only through a proxy/);
  vi.stubEnv("HTTP_PROXY", "http://ada:tulip@proxy.example:3128");
  expect(await advice()).toMatch(/HTTP_PROXY is set.*dns: "proxy"/);
  expect(await advice()).not.toMatch(/tulip|proxy\.example/);
  expect(await advice({ connect: notFound, takesNames: false })).toMatch(/looks names up on this machine.*dns: "proxy"/);
});
