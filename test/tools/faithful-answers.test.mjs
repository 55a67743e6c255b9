// An answer is right, or says that it may not be.
import { expect, test, vi } from "vitest";
import { configured, fileWith, lectern, startService } from "../command.mjs";
import { codeOf, openPage, serve, sharedWeb } from "../support.mjs";

const PROSE = `<p>${"A fine kettle that boils water quickly. ".repeat(30)}</p>`;
const file = (type, body) => ({ headers: { "content-type": type }, body });
const callOn = async (tool, page, args) => sharedWeb().call(tool, { url: (await serve({ "/": page })).url(), ...args });

test("a fetch runs a script that fills in a page of prose", async () => {
  expect((await callOn("web.fetch", `${PROSE}<p>Price: <b id="price"></b><script>price.append("£20")</script>`)).markdown).toContain("£20");
});

test("a fetch gives the page as it was sent when a failing script wrecks it", async () => {
  const page = `${PROSE}<script>document.body.innerHTML = "Application error"; throw new Error("No chunk")</script>`;
  expect(await callOn("web.fetch", page)).toMatchObject({
    markdown: expect.stringContaining("kettle"),
    text: expect.stringContaining("as the server sent"),
  });
  expect((await callOn("web.fetch", page, { scripts: "on" })).markdown).toBe("Application error");
});

test("later parts of a fetch come from the reading that gave the first", async () => {
  let edition = 0;
  const [site, web] = [await serve({ "/": () => `<p>Edition ${++edition} of the news</p>`.repeat(3) }), sharedWeb()];
  const part = (page, caller) => web.call("web.fetch", { url: site.url(), max_chars: 25, page }, caller);
  expect([(await part(1)).markdown, (await part(3)).markdown]).toEqual(["Edition 1 of the news", "Edition 1 of the news"]);
  expect(await part(3, { account: "other" })).toMatchObject({
    markdown: "Edition 2 of the news",
    notes: [expect.stringContaining("read anew")],
  });
  expect((await part(1)).markdown).toBe("Edition 3 of the news");
});

test.each([
  ["no character set", file("text/csv", Buffer.from("96bc914f2c93738e730a", "hex")), "name no character set"],
  ["no character set, in HTML", file("text/html", Buffer.from("<p>\xcf\xf0\xe8\xe2\xe5\xf2", "latin1")), "name no character set"],
  ["Latin-1 that claims to be UTF-8", file("text/html; charset=utf-8", Buffer.from("<p>café", "latin1")), "not valid in the declared"],
  ["UTF-8 that claims to be Latin-1", file("text/plain; charset=iso-8859-1", "café"), "look like UTF-8"],
  ["honest Latin-1", file("text/html; charset=iso-8859-1", Buffer.from("<p>café", "latin1")), undefined],
  ["a stray byte in a comment", file("text/html", Buffer.from("<!-- \xa9 --><p>Tea", "latin1")), undefined],
])("doubt over %s", async (_, page, words) => {
  expect((await callOn("web.fetch", page)).notes).toEqual(words ? [expect.stringContaining(words)] : []);
});

test("extracted numbers are never rounded", async () => {
  const json = `{"id":1234567890123456789,"small":12,"price":19.90,"pi":3.14159265358979323846,"text":"1234567890123456789"}`;
  const data = { id: "1234567890123456789", small: 12, price: 19.9, pi: "3.14159265358979323846", text: "1234567890123456789" };
  const notes = [expect.stringContaining("as strings")];
  expect(await callOn("web.extract", file("application/json", json))).toMatchObject({ data, notes });
  expect(await callOn("web.extract", `<script type="application/ld+json">${json}</script>`)).toMatchObject({
    data: { jsonLd: [data] },
    notes,
  });
});

test("deep JSON is refused, and what is nearly JSON keeps its spaces", async () => {
  expect(codeOf(await callOn("web.extract", file("application/json", "[".repeat(10_000) + "]".repeat(10_000))))).toBe("too_large");
  expect((await callOn("web.fetch", file("application/json", "{city: 'New York'}"))).markdown).toContain("{city: 'New York'}");
});

test.each([
  ["Account,12345\nPeriod,March\nDate,Payee,Sum\n1.3.,Tea,4\n", ["Date", "Payee", "Sum"]],
  ["Report,,\nOwner:,Ada,\n,,\nCity,Land,River\nUlm,DE,Donau\n", ["City", "Land", "River"]],
  ["Account:,12345\n\nDate,Sum\n1.3.,4\n", ["Date", "Sum"]],
  ["Name,Age\nAda,36,note\nBob,40,note\n", ["Name", "Age"]],
  ["Name,Town\nAda,Ulm\n\nBob,Rye\nEve,Bath\n", ["Name", "Town"]],
])("the header of %j", async (csv, headers) => {
  expect((await callOn("web.extract", file("text/csv", csv))).data.tables[0].headers).toEqual(headers);
});

test("a workflow types numbers as they are written", async () => {
  const site = await serve({
    "/": `<form action="/sent">${[..."abcd"].map((name) => `<input name="${name}">`).join("")}<button>Send</button></form>`,
    "/sent": "Sent",
  });
  const flow = `inputs: { price: 1.50 }
steps:
  - { key: a, kind: tool, tool: web.open, with: { url: "${site.url()}" } }
  - { key: b, kind: tool, tool: web.fill, with: { values: { f1: 02134, f2: +447700900123, f3: "{{ inputs.price }}", f4: 1234567890123456789 }, submit: true } }`;
  expect((await lectern(["run", fileWith("flow.yaml", flow), ...configured()])).code).toBe(0);
  expect(site.saw("/sent")[0].query).toBe("a=02134&b=%2B447700900123&c=1.50&d=1234567890123456789");
});

test("a page with no script is not waited for, and a refused fill sets nothing on it", async () => {
  const { call } = await openPage(`<input type="checkbox"><select><option>Small</select>`, { limits: { callMs: 600_000 } });
  expect(codeOf(await call("web.fill", { values: { f1: true, f2: "Huge" } }))).toBe("bad_argument");
  expect((await call("web.read", { wait_for: "Never" })).markdown).not.toContain("= on");
});

test("a handler in the markup may fill a later list, and a fill that fails half way says what it set", async () => {
  const { call } = await openPage(
    `<input type="checkbox" onchange="sizes.add(new Option('Large'))"><select id="sizes"><option>Small</select>`,
  );
  expect((await call("web.fill", { values: { f1: true, f2: "Large" } })).markdown).toContain("= Large");
  expect((await call("web.fill", { values: { f1: false, f2: "Huge" } })).error.message).toContain("Already set: field f1.");
});

test("a client that goes away during web.open leaves no session", async () => {
  const [site, service] = [await serve({ "/": `<script src="/never.js"></script>`, "/never.js": () => {} }), await startService()];
  const leaving = new AbortController();
  service
    .request("/v1/tools/web.open", { method: "POST", body: JSON.stringify({ url: site.url() }), signal: leaving.signal })
    .catch(() => {});
  await vi.waitUntil(() => site.saw("/never.js").length, 20_000);
  leaving.abort();
  const metrics = async () => (await service.request("/metrics")).text();
  await vi.waitFor(async () => expect(await metrics()).toMatch(/outcome="cancelled"[^]*lectern_sessions 0/), 10_000);
});
