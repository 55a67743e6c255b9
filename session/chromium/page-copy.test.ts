import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { COPIED_STYLES, SETTLED_STYLES } from "./page-copy.ts";

test("every style that the reader and acting ask for by name is copied from Chromium", () => {
  const sources = ["reader", "session/acting", "session/reading", "session/tab"].flatMap((folder) =>
    readdirSync(folder, { recursive: true }).flatMap((path) =>
      /(?<!\.test)\.ts$/.test(path) ? readFileSync(`${folder}/${path}`, "utf8") : [],
    ),
  );
  const asked = sources.flatMap((text) =>
    Array.from(text.matchAll(/(?:\bstyle\(|pixelsOf\(\w+, |exceeds\()"([a-z-]+)"/g), ([, name]) => name),
  );
  expect(asked).toContain("opacity");
  expect([...new Set(asked)].filter((name) => !(name in { ...COPIED_STYLES, ...SETTLED_STYLES, width: "", height: "" }))).toEqual([]);
});
