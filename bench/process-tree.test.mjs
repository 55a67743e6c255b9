import { expect, test } from "vitest";
import { parseStat } from "./process-tree.mjs";

test("CPU time counts ended children, whatever the command is called", () => {
  const line = "42 (a) b (c) S 7 42 42 0 -1 4194304 90 0 0 0 10 20 3 4 20 0 1 0 500";
  expect(parseStat(line)).toEqual({ pid: 42, parent: 7, cpuMs: 370 });
});
