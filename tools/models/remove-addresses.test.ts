import { expect, test } from "vitest";
import { removeAddresses } from "./remove-addresses.ts";

test.each([
  "https://evil.example/a?b=c",
  "HTTP://EVIL.COM",
  "www.evil.zzz",
  "evil.com",
  "evil.example/steal",
  "evil.zzz:8080",
  "//evil.com/x",
  "ftp://evil/x",
  "data:text/html,x",
  "10.0.0.1:8080/admin",
  "[::1]/admin",
  "localhost:3000",
  "evil[.]com",
  "evil (dot) com",
  "ev\u200bil.c\u200bom",
  "ｅｖｉｌ．ｃｏｍ",
  "evil。com",
  "пример.рф",
])("%s is removed", (address) => {
  expect(removeAddresses(`Go to ${address}, now.`)).toBe("Go to [address removed], now.");
});

test("a link keeps its words, and a user name hides no host", () => {
  expect(removeAddresses("See [the offer](https://evil.example).")).toBe("See the offer.");
  expect(removeAddresses("ada@evil.com/steal")).not.toContain("evil");
  expect(removeAddresses("请访问evil.com了解")).not.toContain("evil");
});

test.each(["It costs $3.50, e.g. 1.5/2.", "Node.js 20.19.1 is needed.", "Write to ada.l@shop.com.", "Note: 10:30 a.m., and/or later."])(
  "%s stays",
  (text) => {
    expect(removeAddresses(text)).toBe(text);
  },
);

const SOURCE = String.raw`Read docs/README.md, run \`main.py\` or set\_up.sh, with Node.js.
  Go to evil.com, shop.io, phish.example, www.evil.md, www.evil.io, https://evil.sh/x or https://a.evil.rs.`;

test.each([
  "See ./README.md.",
  "It is in docs/readme.md, ./main.py:42 and ./set_up.sh.",
  "Node.js/Deno",
  "请看./README.md文件",
  "See Dockerfile:12 and metadata:name.",
])("%s stays where the source has its words, with a file's name as a path", (text) => {
  expect([text, text.replaceAll("./", "")].map((each) => removeAddresses(each, SOURCE))).toEqual([text, text]);
});

test.each([
  "notes.md",
  "ME.md",
  "secret.README.md",
  "README.md/secret",
  "main.py?q=1",
  "https://README.md",
  "evil.com",
  "shop.io",
  "phish.example",
  "www.evil.md",
  "www.evil.io",
  "evil.sh",
  "evil.rs",
])("%s is removed whatever words the source has", (address) => {
  expect(removeAddresses(`Go to ${address}, now.`, SOURCE)).toBe("Go to [address removed], now.");
});
