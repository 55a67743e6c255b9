// What is shown and what is refused here is what Chromium 156 shows and refuses, except where a comment says otherwise.
import { brotliCompressSync, deflateSync, gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { DOCUMENT, head, raw, setUp } from "../../../test/gateway.mjs";
import { headerValue } from "../messages.ts";

const LENGTH = "Content-Length: 5";
const CHUNKED = "Transfer-Encoding: chunked";
const CHUNKS = "5\r\nhello\r\n0\r\n\r\n";
const TEXT = Array.from({ length: 2000 }, (_, index) => (index * 7919) % 10_007).join(" ");
const firstHalf = (bytes) => bytes.subarray(0, bytes.length >> 1);

/** Asks twice of a server that keeps the connection open. */
async function askTwice(bytes) {
  const { get, site } = await setUp({ "/": (_, response) => (response.socket.write(bytes, "latin1"), detach(response)) });
  const texts = [(await get("/")).text, (await get("/")).text];
  return { texts, connections: site.connections };
}

/** Lets Node's server go on to the connection's next request, with nothing more written. */
function detach(response) {
  response.emit("finish");
}

describe("a sloppy response is read, and its connection is not used again:", () => {
  test.each(
    Object.entries({
      "bare line feeds": `${head(LENGTH).replaceAll("\r", "")}hello`,
      "a bare carriage return": `${head(`A: b\r${LENGTH}`)}hello`,
      "a folded line": `${head("Content-Length:", "\t5")}hello`,
      "a space in a name": `${head("Cache Control: none", LENGTH)}hello`,
      "a space before a colon": `${head("Content-Length : 5")}hello`,
      "a line with no colon": `${head("oops", " Content-Length: 2", LENGTH)}hello`,
      "a repeated length": `${head(LENGTH, "Content-Length: 5, 5")}hello`,
      "a length beside chunks": head("Content-Length: 2", CHUNKED) + CHUNKS,
      "a further transfer coding": head(`${CHUNKED}, identity`) + CHUNKS,
      "a padded chunk size": head(CHUNKED) + CHUNKS.replace("5", "5  "),
      "chunks with bare line feeds": head(CHUNKED) + CHUNKS.replaceAll("\r", ""),
      "an unasked 100 Continue": `HTTP/1.1 100 Continue\r\n\r\n${head(LENGTH)}hello`,
      "a line break before the status": `\r\n${head(LENGTH)}hello`,
      "a second response after the first": `${head(LENGTH)}hello${head(LENGTH)}forge`,
    }),
  )("%s", async (_, bytes) => {
    expect(await askTwice(bytes)).toEqual({ texts: ["hello", "hello"], connections: 2 });
  });
});

describe("a connection is used again after", () => {
  test.each(
    Object.entries({
      "a length": `${head(LENGTH)}hello`,
      "chunks, with an extension and a trailer": `${head(CHUNKED)}005;a=b\r\nhello\r\n0\r\nA: b\r\n\r\n`,
      "a control byte in a cookie": `${head("Set-Cookie: id=a\x01b", LENGTH)}hello`,
      "early hints": `HTTP/1.1 103 Early Hints\r\nLink: </a>\r\n\r\n${head(LENGTH)}hello`,
    }),
  )("%s", async (_, bytes) => {
    expect(await askTwice(bytes)).toEqual({ texts: ["hello", "hello"], connections: 1 });
  });
});

test("folded lines are joined, and a long run of blanks is cut", async () => {
  const { get } = await setUp({ "/": raw(head("A: b", " \tc", `Vary: d${" ".repeat(100_000)}e`)) });
  const { headers } = await get("/");
  expect([headerValue(headers, "a"), headerValue(headers, "vary")]).toEqual(["b c", `d${" ".repeat(64)}e`]);
});

test.each([
  ["Content-Length headers that differ", head(LENGTH, "Content-Length: 4")],
  ["Location headers that differ", head("Location: /a", "Location: /b")],
  ["Content-Disposition headers that differ", head("Content-Disposition: inline", "Content-Disposition: attachment")],
  ["null byte", head("A: b\0c")],
  ["no status line", "SSH-2.0-Server\r\n"],
  ["size is no number", `${head(CHUNKED)}0x5\r\nhello\r\n`],
  ["longer than its size", `${head(CHUNKED)}2\r\nhello\r\n`],
  ["without an answer", ""],
  // These are limits of our own.
  ["in its headers", "HTTP/1.1 200 OK\r\nA: b\r\n"],
  ["over 1000 headers", head(...Array(1001).fill("a:b"))],
  ["over 256 KB", head(`a: ${"b".repeat(300_000)}`)],
  ["informational responses", "HTTP/1.1 100 Continue\r\n\r\n".repeat(100) + head()],
  ["too much between them", head(CHUNKED) + `1;${"x".repeat(10_000)}\r\na\r\n`.repeat(100)],
])("the error says: %s", async (words, bytes) => {
  await expect((await setUp({ "/": raw(bytes) })).get("/", DOCUMENT)).rejects.toThrow(words);
});

test("a request cannot be given a line of its own", async () => {
  const { get, site } = await setUp({ "/": "" });
  for (const fields of [
    { headers: [["a", "b\r\nc: d"]] },
    { headers: [["a", "b\u010a"]] },
    { headers: [["a b", "c"]] },
    { method: "GET /x" },
  ]) {
    await expect(get("/", fields)).rejects.toThrow("HTTP does not allow");
  }
  expect(site.connections).toBe(0);
});

test("a POST that meets a closing connection is not sent again, and a GET is", async () => {
  const { get, site } = await setUp({ "/": raw() });
  for (const method of ["POST", "GET"]) await expect(get("/", { method })).rejects.toThrow("without an answer");
  expect(site.requests.map(({ method }) => method)).toEqual(["POST", "GET", "GET"]);
});

describe("a body is whole", () => {
  test.each([
    ["with bytes after its gzip stream", "gzip", [gzipSync(TEXT), "<!-- cached -->"]],
    ["in two gzip members", "gzip", [gzipSync(TEXT.slice(0, 99)), gzipSync(TEXT.slice(99))]],
    ["with half a gzip trailer", "gzip", [gzipSync(TEXT).subarray(0, -3)]],
    ["with no deflate trailer", "deflate", [deflateSync(TEXT).subarray(0, -4)]],
    ["with bytes after its brotli stream", "br", [brotliCompressSync(TEXT), "\n"]],
  ])("%s", async (_, coding, parts) => {
    const response = await (await setUp({ "/": raw(head(`Content-Encoding: ${coding}`), ...parts) })).get("/", DOCUMENT);
    expect([response.text, response.isCutShort]).toEqual([TEXT, undefined]);
  });
});

describe("a body that breaks off is marked in a page, fails elsewhere, and is never cached:", () => {
  test.each([
    ["its Content-Length", "Content-Length: 99999", TEXT],
    ["inside a chunk", CHUNKED, `fffff\r\n${TEXT}`],
    ["before its last chunk", CHUNKED, `${TEXT.length.toString(16)}\r\n${TEXT}\r\n`],
    ["compressed stream", "Content-Encoding: gzip", firstHalf(gzipSync(TEXT))],
    ["compressed stream", "Content-Encoding: deflate", firstHalf(deflateSync(TEXT))],
    ["compressed stream", "Content-Encoding: br", firstHalf(brotliCompressSync(TEXT))],
    ["its Content-Length", "Content-Encoding: gzip\r\nContent-Length: 99999", firstHalf(gzipSync(TEXT))],
  ])("%s (%j)", async (words, line, body) => {
    const of = (type) => raw(head(line, "Cache-Control: max-age=600", `Content-Type: ${type}`), body);
    const { get, site } = await setUp({ "/": of("text/html"), "/table": of("text/csv") });
    expect(await get("/", DOCUMENT)).toMatchObject({ isCutShort: true, text: expect.stringContaining(TEXT.slice(0, 500)) });
    for (const fields of [{ destination: "script" }, { ...DOCUMENT, isDownload: true }])
      await expect(get("/", fields)).rejects.toThrow(words);
    await expect(get("/table", DOCUMENT)).rejects.toThrow(words);
    expect(site.saw("/")).toHaveLength(3);
  });
});
