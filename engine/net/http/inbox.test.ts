import { Readable } from "node:stream";
import { expect, test, vi } from "vitest";
import { Inbox } from "./inbox.ts";

function inboxOf(count, size, failure) {
  const [stream, flooded] = [new Readable({ read() {} }), vi.fn()];
  const inbox = new Inbox(stream, () => failure, flooded);
  for (let index = 0; index < count; index++) stream.push(Buffer.alloc(size));
  stream.push(null);
  const sizes = [];
  const reading = (async () => {
    for (let piece; (piece = await inbox.next());) sizes.push(piece.length);
  })();
  return { reading, sizes, flooded };
}

test("small pieces are given out together, and before the failure that follows them", async () => {
  const { reading, sizes } = inboxOf(10_000, 20, new Error("Reset"));
  await expect(reading).rejects.toThrow("Reset");
  expect(sizes).toEqual([200_000]);
});

test("a flood of tiny pieces drops the connection", async () => {
  const { reading, flooded } = inboxOf(10_000, 1);
  await expect(reading).rejects.toThrow("tiny frames");
  expect(flooded).toHaveBeenCalledOnce();
});
