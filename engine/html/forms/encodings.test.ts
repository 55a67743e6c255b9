import fc from "fast-check";
import { expect, test } from "vitest";
import { encodeEntries, encodeMultipart, urlencode } from "./encodings.ts";

const line = fc.string({ unit: "binary" }).map((text) => text.replace(/[\r\n\ufeff]/g, ""));

test("a query gives its entries back", () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(line, line)), (entries) => {
      expect([...new URLSearchParams(urlencode(entries, "UTF-8"))]).toEqual(entries);
    }),
  );
});

test("a character that the page's encoding lacks goes as a reference", () => {
  expect(urlencode([["q", "é☃"]], "windows-1252")).toBe("q=%E9%26%239731%3B");
  expect(Buffer.from(encodeEntries([["q", "é☃ 5%"]], "text/plain", "windows-1252").body).toString("latin1")).toBe("q=é&#9731; 5%\r\n");
});

test("a name cannot break out of its multipart header", async () => {
  const file = { name: 'a"\r\n.txt', type: "", bytesHeld: Uint8Array.of(0, 255) };
  const { body, contentType } = encodeMultipart([
    ['x"\ny', "one\ntwo"],
    ["upload", file],
  ]);
  const [[name, text], [, sent]] = await new Response(body, { headers: { "content-type": contentType } }).formData();
  expect([name, text]).toEqual(['x"\r\ny', "one\r\ntwo"]);
  expect([sent.name, sent.type, [...new Uint8Array(await sent.arrayBuffer())]]).toEqual([file.name, "application/octet-stream", [0, 255]]);
});
