import { expect, test } from "vitest";
import { giveBackMemory, takeMemory } from "./memory.ts";

test("a memory that is used again holds nothing of its last owner, who can no longer see it", () => {
  const memory = takeMemory();
  const oldView = new Uint8Array(memory.buffer);
  for (const address of [0, 4095, 4096, 5_000_001, oldView.length - 1]) oldView[address] = 7;
  giveBackMemory(memory);
  expect(takeMemory()).toBe(memory);
  expect([Buffer.from(memory.buffer).includes(7), oldView.length]).toEqual([false, 0]);
  expect(takeMemory()).not.toBe(memory);
});

test("a memory that has grown is not kept", () => {
  const memory = takeMemory();
  memory.grow(1);
  giveBackMemory(memory);
  expect(takeMemory()).not.toBe(memory);
});
