// Character sets and content types, as servers really send them.
import { expect, test } from "vitest";
import { codeOf, serve, startWeb } from "../support.mjs";

/** Bytes from pieces: a string is ASCII markup, an array is raw bytes. */
const bytes = (...pieces) => Buffer.concat(pieces.map((piece) => Buffer.from(piece)));

const SHIFT_JIS = [0x93, 0xfa, 0x96, 0x7b, 0x8c, 0xea];
const GBK = [0xd6, 0xd0, 0xce, 0xc4];

// A response as served reads as the texts in `reads`, or fails with `code`.
test.each([
  ["Shift_JIS by header", { type: "text/html; charset=Shift_JIS", body: bytes("<p>", SHIFT_JIS), reads: "日本語" }],
  ["GBK by meta charset", { body: bytes("<meta charset=gbk><p>", GBK), reads: "中文" }],
  [
    "GBK labelled gb2312 by http-equiv",
    { body: bytes(`<meta http-equiv="Content-Type" content="text/html; charset=gb2312"><p>`, GBK), reads: "中文" },
  ],
  [
    "windows-1252 labelled latin1",
    { type: "text/html; charset=ISO-8859-1", body: bytes("<p>", [0x93, 0x80, 0x35, 0x20, 0xe9, 0x94]), reads: "“€5 é”" },
  ],
  ["the header outranks meta", { type: `text/html; charset="utf-8"`, body: bytes("<meta charset=gbk><p>crème"), reads: "crème" }],
  ["a BOM outranks the header", { type: "text/html; charset=windows-1252", body: bytes("\ufeff<p>crème"), reads: "crème" }],
  ["UTF-16LE by BOM", { body: Buffer.from("\ufeff<p>crème 日本", "utf16le"), reads: "crème 日本" }],
  ["meta cannot claim UTF-16", { body: bytes("<meta charset=utf-16><p>crème"), reads: "crème" }],
  ["undeclared UTF-8", { body: bytes("<p>crème brûlée — 日本語"), reads: "crème brûlée — 日本語" }],
  [
    "XML",
    {
      type: "application/xml",
      body: `<?xml version="1.0"?><feed><title>Release notes</title><entry>Version two</entry></feed>`,
      reads: ["Release notes", "Version two"],
    },
  ],
  [
    "plain text is not parsed",
    { type: "text/plain", body: "if a <b and c> d then <!-- keep -->", reads: "if a <b and c> d then <!-- keep -->" },
  ],
  ["an archive is refused", { type: "application/zip", body: bytes("PK", [3, 4, 20, 0, 0, 0]), code: "unsupported_type" }],
  ["an image is refused", { type: "image/png", body: bytes([0x89], "PNG\r\n", [0x1a, 0x0a]), code: "unsupported_type" }],
  ["EUC-KR as browsers read it", { type: "text/html; charset=euc-kr", body: bytes("<p>", [0x8c, 0x63], "</p>"), reads: "똠" }],
])("%s", async (_, { reads, code, limits, ...response }) => {
  const site = await serve({ "/": { type: "text/html", ...response } });
  const web = startWeb(limits && { limits });
  for (const tool of ["web.open", "web.fetch"]) {
    const answer = await web.call(tool, { url: site.url() });
    if (code) expect(codeOf(answer)).toBe(code);
    else expect(answer).toShow(...[reads].flat());
  }
});

test.each(["/page", "/framed"])("XHTML keeps its empty elements, its character data and its scripts, at %s", async (path) => {
  const body = `<?xml version="1.0"?><!DOCTYPE html PUBLIC "-//W3C//DTD XHTML 1.1//EN" "xhtml11.dtd">
    <html xmlns="http://www.w3.org/1999/xhtml"><head><title/><script/></head><body><div style="display: none"/>
    <p>One&nbsp;<![CDATA[<b/> & two]]></p><p id="out"/><!-- <![CDATA[ -->
    <script><![CDATA[ if (1 < 2) out.append("&amp;") ]]></script><script>if (1 &lt; 2 &amp;&amp; out) out.append(" ran")</script></body></html>`;
  const site = await serve({ "/page": { type: "application/xhtml+xml", body }, "/framed": `<iframe src="/page"></iframe>` });
  const { markdown } = await startWeb().call("web.open", { url: site.url(path) });
  expect(markdown.replaceAll("\\", "")).toBe("One <b/> & two\n\n&amp; ran");
});
