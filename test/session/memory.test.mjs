// Whatever a page or a file makes Lectern hold counts towards its limit on memory, and passing it costs no other session anything.
import { brotliCompressSync, constants, deflateRawSync, deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { openSession, serve, sharedWeb } from "../support.mjs";

const MB = 1024 * 1024;
const LIMITS = { memoryBytes: 48 * MB, callMs: 25_000 };

/** Opens the page beside a session that must work afterwards. */
async function openBeside(page, routes, limits) {
  const counter = `<button onclick="textContent++">0</button>`;
  const site = await serve({ "/": counter, "/greedy": page, ...routes });
  const { web, call } = await openSession(sharedWeb({ limits: { ...LIMITS, ...limits } }), site.url());
  const answer = await web.call("web.open", { url: site.url("/greedy") });
  expect((await call("web.fill", { submit: 1 })).markdown).toContain("button: 1");
  return { answer, site, web };
}

const running = (script) => `<p>Static text</p><a href="/">Home</a><script>${script}</script>`;

/** 400 MB in all, from a string of 2 MB that the sandbox holds once. */
const hoarding = (step, setUp = "") =>
  running(`(async () => {
    const long = "x".repeat(2e6), blob = new Blob([long]), form = new FormData(), kept = [];
    ${setUp};
    for (let i = 0; i < 200; i++) kept.push(${step});
    document.body.append("Kept all");
  })()`);

test.each([
  ["events' types", "new Event(long)"],
  ["values of any type", `new CustomEvent("a", { detail: long })`],
  ["form data", `form.append("a", long)`],
  ["blobs", "new Blob([long])"],
  ["the console's arguments", "console.log(...Array(100).fill(long))"],
  ["messages", `postMessage(long, "*")`],
  ["performance marks", "performance.mark(long)"],
  ["timers' arguments", "setTimeout(() => {}, 1e6, long)"],
  ["copies that never cross the bridge", "((reader) => (reader.readAsDataURL(blob), reader))(new FileReader())"],
  ["addresses made from the page's own", `new Request("#" + i)`, `history.replaceState(null, "", "?" + long.slice(1e5))`],
  ["keys", `await crypto.subtle.importKey("raw", bytes, "HKDF", false, ["deriveBits"])`, "const bytes = new Uint8Array(2e6)"],
])("%s count, and the page stays usable", async (_, step, setUp) => {
  const { answer, web } = await openBeside(hoarding(step, setUp));
  expect(answer.markdown).toContain("Static text");
  expect(answer.markdown).not.toContain("Kept all");
  expect(answer.notes).toEqual([expect.stringContaining("limit on memory")]);
  expect((await web.call("web.follow", { session: answer.session, link: 1 })).markdown).toContain("button: 0");
});

test("garbage does not count", async () => {
  const { answer } = await openBeside(hoarding("void (document.head.id = long.slice(1.3e6) + i)"));
  expect([answer.markdown, answer.notes]).toEqual([expect.stringContaining("Kept all"), []]);
});

test("one call that takes far more than the limit costs the page its worker", async () => {
  // The script stays busy without calling the host, so that a quick machine does not finish between two looks of the watch.
  const script = `window.kept = new URLSearchParams("a&".repeat(9e6)); for (const end = Date.now() + 10_000; Date.now() < end; );`;
  const { answer } = await openBeside(running(`${script} document.body.append("Kept all")`));
  expect(answer.markdown).toContain("Static text");
  expect(answer.markdown).not.toContain("Kept all");
  expect(answer.notes).toEqual([expect.stringMatching(/was ended|limit on memory/)]);
});

test("requests that wait may hold only a share of the limit, which comes back", async () => {
  const script = `const body = new Blob([new Uint8Array(2 ** 20)]), all = new AbortController();
    const sent = Array.from({ length: 40 }, () => fetch("/never", { method: "POST", body, signal: all.signal }).catch((error) => error.name));
    sent[39].then(() => (all.abort(), Promise.all(sent))).then(async (names) => {
      const later = await fetch("/", { method: "POST", body });
      document.body.append("Waited: " + names.filter((name) => name === "AbortError").length + ", then " + later.status);
    })`;
  const { answer } = await openBeside(running(script), { "/never": () => {} });
  expect(answer.markdown).toContain("Waited: 12, then 200");
});

test("a long fragment in the page's address takes nothing from that share", async () => {
  const script = `history.replaceState(null, "", "#" + "x".repeat(1e6));
    Promise.all(Array.from({ length: 30 }, () => fetch("/"))).then(() => document.body.append("All answered"))`;
  expect((await openBeside(running(script))).answer.markdown).toContain("All answered");
});

const TEXT = "BT /F 12 Tf 50 700 Td (Static text) Tj ET ";

/** A zlib stream of `start`, and then so many megabytes of `unit`. */
function inflatingTo(start, unit, megabytes) {
  const pack = (data) => deflateRawSync(data, { finishFlush: constants.Z_FULL_FLUSH });
  const blocks = Array(megabytes).fill(pack(Buffer.alloc(MB, unit, "latin1")));
  return Buffer.concat([Buffer.from("789c", "hex"), pack(start), ...blocks, Buffer.from("0300", "hex")]);
}

const stream = (bytes, entries = "") => `<</Length ${bytes.length}${entries}>>stream\n${bytes.toString("latin1")}\nendstream`;
const flate = (bytes, entries = "") => stream(bytes, `/Filter/FlateDecode${entries}`);

/** The page's contents are object 4, and `other` is object 5. */
function pdfWith({ contents = stream(TEXT), font = "", other = "null", trailer = "trailer<</Root 1 0 R>>" }) {
  const objects = [
    "<</Type/Catalog/Pages 2 0 R>>",
    "<</Type/Pages/Kids[3 0 R]/Count 1>>",
    `<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Resources<</Font<</F<</Subtype/Type1/BaseFont/Helvetica${font}>>>>>>/Contents 4 0 R>>`,
    contents,
    other,
  ];
  const body = `%PDF-1.5\n${objects.map((object, at) => `${at + 1} 0 obj${object}\nendobj\n`).join("")}`;
  const end = trailer.replace("LAST", body.indexOf("5 0 obj"));
  return { headers: { "content-type": "application/pdf" }, body: Buffer.from(`${body}${end}\n%%EOF`, "latin1") };
}

const quickBrotli = (bytes) => brotliCompressSync(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 2 } });

test.each([
  ["contents", () => ({ contents: flate(inflatingTo(TEXT, " ", 1000)) })],
  ["two filters", () => ({ contents: stream(deflateSync(inflatingTo(TEXT, " ", 1000)), "/Filter[/FlateDecode/FlateDecode]") })],
  ["run lengths", () => ({ contents: stream(inflatingTo("", "\x81 ", 16), "/Filter[/FlateDecode/RunLengthDecode]") })],
  ["Brotli", () => ({ contents: stream(quickBrotli(Buffer.alloc(300 * MB, " ")), "/Filter/BrotliDecode") })],
  ["a font", () => ({ font: "/FontDescriptor<</FontName/A/FontFile 5 0 R>>", other: flate(inflatingTo("%!", " ", 1000)) })],
  [
    "a character map",
    () => ({ font: "/ToUnicode 5 0 R", other: stream("begincmap 1 beginbfrange <000000> <fffff0> <00410041> endbfrange endcmap") }),
  ],
  [
    "cross-references",
    () => ({ other: flate(inflatingTo("", "\0", 100), "/Type/XRef/W[1 1 1]/Size 30000000/Root 1 0 R"), trailer: "startxref\nLAST" }),
  ],
])("a PDF that swells through %s is refused", async (_, parts) => {
  const { answer } = await openBeside(pdfWith(parts()));
  expect(answer.error).toMatchObject({ code: "limit", message: expect.stringContaining("limits.memoryBytes") });
});

test("a PDF that unpacks to less than the limit is read", async () => {
  const { answer } = await openBeside(pdfWith({ contents: flate(inflatingTo(TEXT, " ", 8)) }));
  expect(answer.markdown).toContain("Static text");
});
