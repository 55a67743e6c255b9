import { expect, test } from "vitest";
import { emptyStorage, storageArea } from "./storage.ts";

test("a page that makes up origins pushes out the oldest, and only of that kind", () => {
  const [areas, full] = [emptyStorage(), "x".repeat(5 * 1024 * 1024 - 1)];
  storageArea(areas, "session", "https://first.example").set("k", "kept");
  for (let index = 0; index < 30; index++) storageArea(areas, "local", `https://${index}.example`).set("k", full);
  expect([areas.local.size, [...areas.local.keys()][0], areas.session.size]).toEqual([11, "https://19.example", 1]);
});
