import fc from "fast-check";
import { expect, test } from "vitest";
import { Mask } from "./mask.ts";

const SPELLINGS = {
  plain: (text) => text,
  shouted: (text) => text.replace(/[a-z]/g, (letter) => letter.toUpperCase()),
  address: encodeURIComponent,
  "address within an address": (text) => encodeURIComponent(encodeURIComponent(text)),
  form: (text) => new URLSearchParams({ "": text }).toString().slice(1),
  JSON: (text) => JSON.stringify(text).slice(1, -1),
  HTML: (text) => text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`),
  Markdown: (text) => text.replace(/[\\*_[\]`<]/g, "\\$&"),
  base64: (text) => Buffer.from(text).toString("base64").replace(/=+$/, ""),
};

test.each(Object.entries(SPELLINGS))("a secret is masked in its %s spelling", (_, spell) => {
  const middles = fc.string({ unit: fc.constantFrom(..."aZ9 é€😀\\*_[]`<>&\"'%+.$^(){}|/?"), minLength: 4, maxLength: 12 });
  fc.assert(
    fc.property(middles, (middle) => {
      const secret = `k${middle}q`;
      expect(new Mask([secret]).text(`~ ${spell(secret)} ~`)).toBe("~ ‹secret› ~");
    }),
  );
});

test("a secret is masked inside a Basic credential, wherever it starts", () => {
  const mask = new Mask(["correct-horse-battery"]);
  for (const user of ["a:", "ab:", "abc:"]) expect(mask.text(btoa(`${user}correct-horse-battery`))).toMatch(/^.{0,8}‹secret›.{0,4}$/);
});

test("of two secrets, one inside the other, nothing is left", () => {
  expect(new Mask(["open", "open sesame"]).within({ list: ["open sesame"], count: 1 })).toEqual({ list: ["‹secret›"], count: 1 });
});
