import fc from "fast-check";
import { expect, test } from "vitest";
import { changesBetween } from "./changes.ts";

const blocksOf = (letters) => [...letters].map((text) => ({ text }));

test.each([
  ["a block that is replaced", "abc", "aXc", "X", ""],
  ["a block that goes while another comes elsewhere", "abc", "acX", "X", "b"],
  ["a sort", "abcde", "adcbe", "dcb", ""],
  ["a card that is moved", "abcd", "bcad", "bca", ""],
  ["a new row with a text that others have", "axbx", "Nxaxbx", "Nx", ""],
  ["values that have changed places", "aybncndy", "anbycndy", "anby", ""],
  ["a row that goes with a text that others have", "axbxcx", "axcx", "", "bx"],
  ["nothing", "axbx", "axbx", "", ""],
])("the changes for %s", (_, before, after, shown, gone) => {
  const { blocks, removed } = changesBetween(blocksOf(before), blocksOf(after));
  expect([blocks.map(({ text }) => text).join(""), removed.join("")]).toEqual([shown, gone]);
});

test("only the same blocks in the same order have no changes", () => {
  const letters = fc.string({ unit: fc.constantFrom(..."abcd"), maxLength: 6 });
  fc.assert(
    fc.property(letters, letters, (before, after) => {
      const { blocks, removed } = changesBetween(blocksOf(before), blocksOf(after));
      expect(blocks.length + removed.length === 0).toBe(before === after);
    }),
  );
});
