import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { REQUEST_HOLD_MS, RequestHolds } from "./request-holds.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Makes a request every two seconds, and gives how long the last holds. */
function lastHoldOf(requests, holds = new RequestHolds()) {
  holds.beginCall();
  return requests.map(([url, body]) => (vi.advanceTimersByTime(2000), holds.holdFor(url, Buffer.from(body ?? "")).ms)).at(-1);
}

const POLLS = [1, 2, 3, 4].map((time) => [`http://shop.example/state?at=${time}`]);

test("a poll's requests share one wait", () => expect(lastHoldOf(POLLS)).toBeLessThan(0));

test("other questions to one address each have their own", () => {
  const queries = ["user", "cart", "offers", "orders"].map((name) => ["http://shop.example/graphql", `{ ${name} }`]);
  expect(lastHoldOf(queries)).toBe(REQUEST_HOLD_MS);
});

test("an action begins the wait anew", () => {
  const holds = new RequestHolds();
  lastHoldOf(POLLS, holds);
  holds.acted();
  expect([holds.holdFor(POLLS[0][0]).ms, holds.isPolled]).toEqual([REQUEST_HOLD_MS, false]);
});
