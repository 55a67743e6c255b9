// A list in expected/ gives, for each file, the number of subtests that pass: `{ chromium, lectern }`.
import { readFileSync, writeFileSync } from "node:fs";

export const LISTS = ["baseline", "platform", "layout"];

const fileOf = (list) => new URL(`expected/${list}.json`, import.meta.url);

export const readList = (list) => JSON.parse(readFileSync(fileOf(list), "utf8"));

/** A line for each file, so that a diff shows what changed. */
export function writeList(list, counts) {
  const lines = Object.entries(counts).map(
    ([name, { chromium, lectern }]) => `  ${JSON.stringify(name)}: { "chromium": ${chromium}, "lectern": ${lectern} }`,
  );
  writeFileSync(fileOf(list), `{\n${lines.join(",\n")}\n}\n`);
}
