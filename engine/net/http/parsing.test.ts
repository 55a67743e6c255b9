import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { LecternError } from "../../../base/errors.ts";
import { readAll } from "../bodies.ts";
import { ByteReader } from "../byte-reader.ts";
import { decompress } from "../decompress.ts";
import { CutShort } from "../failures.ts";
import { readResponse } from "./response-reader.ts";

const sizes = fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1, maxLength: 6 });
const content = fc
  .array(fc.constantFrom("a", "\r\n", "0\r\n\r\n", "HTTP/1.1 200 OK", "\xff", "\x1f\x8b\b"), { minLength: 1 })
  .map((parts) => parts.join(""));

const wellFormed = fc.tuple(fc.array(content, { minLength: 1, maxLength: 4 }), fc.boolean()).map(([chunks, isChunked]) => {
  const body = chunks.join("");
  const framed = isChunked
    ? `Transfer-Encoding: chunked\r\n\r\n${chunks.map((chunk) => `${chunk.length.toString(16)}\r\n${chunk}\r\n`).join("")}0\r\n\r\n`
    : `Content-Length: ${body.length}\r\n\r\n${body}`;
  return { body, text: `HTTP/1.1 200 OK\r\nA: b\r\n${framed}` };
});

const INSERTS = [
  "",
  "\r",
  "\n",
  "\r\n",
  " ",
  "\t",
  ":",
  ",",
  ";",
  "0",
  "f",
  "\0",
  "Content-Length: 3\r\n",
  "Transfer-Encoding: chunked\r\n",
];
const damaged = fc
  .tuple(wellFormed, fc.array(fc.tuple(fc.nat(), fc.nat(2), fc.constantFrom(...INSERTS)), { minLength: 1, maxLength: 3 }))
  .map(([{ text }, edits]) =>
    edits.reduce((now, [at, cut, put]) => now.slice(0, at % now.length) + put + now.slice((at % now.length) + cut), text),
  );

async function* inPieces(bytes, lengths) {
  for (let at = 0, index = 0; at < bytes.length; index++) yield bytes.subarray(at, (at += lengths[index % lengths.length]));
}

/** The response, whether its connection could be kept, and what it left unread; or the error. */
async function parse(text, lengths = [Infinity]) {
  const input = ByteReader.from(inPieces(Buffer.from(text, "latin1"), lengths));
  try {
    let isReusable;
    const response = await readResponse(input, "GET", (verdict) => (isReusable = verdict));
    const body = Buffer.from(await readAll(response.body)).toString("latin1");
    const rest = (await input.take(Infinity)).toString("latin1");
    return { ...response, body, rest, isReusable: isReusable && !rest };
  } catch (error) {
    expect(error).toBeInstanceOf(LecternError);
    return { failure: error.message };
  }
}

test("a response ends where its framing says, however it arrives", () =>
  fc.assert(
    fc.asyncProperty(wellFormed, fc.option(content, { nil: "", freq: 2 }), sizes, async ({ text, body }, rest, lengths) => {
      expect(await parse(text + rest, lengths)).toMatchObject({ status: 200, body, rest, isReusable: !rest });
    }),
  ));

test("the start of a response never passes for the whole of it", () =>
  fc.assert(
    fc.asyncProperty(wellFormed, fc.nat(), async ({ text, body }, length) => {
      const outcome = await parse(text.slice(0, length % text.length));
      if (!outcome.failure) expect(outcome).toMatchObject({ body, isReusable: false });
    }),
  ));

test("damage gives one of our errors or one reading, however the bytes arrive", () =>
  fc.assert(
    fc.asyncProperty(damaged, sizes, async (text, lengths) => void expect(await parse(text, lengths)).toEqual(await parse(text))),
    { numRuns: 1000 },
  ));

test("a connection is kept only after a head that the strict grammar allows, framed in one way", () =>
  fc.assert(
    fc.asyncProperty(damaged, async (text) => {
      if (!(await parse(text)).isReusable) return;
      const head = text.slice(0, text.indexOf("\r\n\r\n"));
      expect(head).toMatch(/^HTTP\/1\.1 \d{3}( [^\r\n]*)?(\r\n[\w-]+:[^\r\n]*)+$/);
      expect(head.match(/^(content-length|transfer-encoding):/gim)).toHaveLength(1);
    }),
    { numRuns: 1000 },
  ));

const withName = (bytes) =>
  Buffer.concat([Buffer.from("1f8b081e000000000003" + "0100ff" + "6100" + "6200" + "0000", "hex"), gzipSync(bytes).subarray(10)]);
const PACKERS = [
  ["gzip", gzipSync],
  ["gzip", withName],
  ["deflate", deflateSync],
  ["deflate", deflateRawSync],
  ["br", brotliCompressSync],
];

test("a compressed stream gives all of its content, or says that it broke off", () =>
  fc.assert(
    fc.asyncProperty(content, fc.constantFrom(...PACKERS), fc.nat(30), sizes, async (text, [coding, pack], missing, lengths) => {
      const packed = pack(Buffer.from(text));
      const sent =
        missing > 15 ? Buffer.concat([packed, Buffer.from("<!-- more -->")]) : packed.subarray(0, Math.max(1, packed.length - missing));
      const outcome = await readAll(decompress(inPieces(sent, lengths), coding)).catch((error) => error);
      if (outcome instanceof CutShort) expect(sent.length).toBeLessThan(packed.length);
      else expect(Buffer.from(outcome).toString()).toBe(text);
    }),
    { numRuns: 300 },
  ));
