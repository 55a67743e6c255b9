import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Talk } from "./talk.ts";

beforeEach(() => vi.useFakeTimers({ now: 1_000_000 }));
afterEach(() => vi.useRealTimers());

const heldFor = (talk) => Math.max(0, talk.until - Date.now());

function hear(talk, count, pauseMs) {
  for (let piece = 0; piece < count; piece++) {
    vi.advanceTimersByTime(pauseMs);
    talk.heard();
  }
  return talk;
}

function socketThatSent(isAfterAction) {
  const talk = new Talk();
  talk.socketOpened();
  talk.sent(isAfterAction);
  return talk;
}

function stream(opening) {
  const talk = new Talk();
  talk.streamOpened({ isEventStream: true, method: "GET", isAfterAction: false, endsAt: Date.now() + 5000, ...opening });
  return talk;
}

test.each([
  ["a feed of events", {}, 50],
  ["events that an action asked for", { isAfterAction: true }, 1000],
  ["another body", { isEventStream: false }, 1000],
  ["the reply to what an action posted", { isAfterAction: true, method: "POST" }, 5000],
  ["a long poll", { isAfterAction: true, endsAt: 0 }, 0],
])("the silence that is borne in %s", (_, opening, ms) => expect(heldFor(stream(opening))).toBe(ms));

test("a reply in one burst is hardly waited for, and one that comes word by word may pause", () => {
  expect(heldFor(hear(socketThatSent(true), 10, 1))).toBe(150);
  expect(heldFor(hear(socketThatSent(true), 10, 100))).toBe(500);
});

test("a reply that begins late is followed", () => {
  expect(heldFor(hear(hear(socketThatSent(true), 1, 2000), 5, 100))).toBe(500);
});

test("a reply that outlasts its time holds nothing, and is unfinished until it pauses", () => {
  const talk = hear(socketThatSent(true), 60, 100);
  expect([heldFor(talk), talk.isUnfinished]).toEqual([0, true]);
  expect(hear(talk, 1, 2000).isUnfinished).toBe(false);
});

test("a feed holds an answer neither after a load nor for long after an action, and is never unfinished", () => {
  const talk = hear(socketThatSent(false), 200, 30);
  expect([heldFor(talk), talk.isUnfinished]).toEqual([0, false]);
  talk.sent(true);
  hear(talk, 25, 30);
  expect([heldFor(talk), talk.isUnfinished]).toEqual([0, false]);
});

test("an endless exchange leaves a moment in which to answer", () => {
  const talk = socketThatSent(false);
  for (let round = 0; round < 505; round++) hear(talk, 1, 10).sent(false);
  expect(heldFor(talk)).toBe(0);
});
