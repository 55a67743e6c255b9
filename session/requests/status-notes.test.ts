import { expect, test } from "vitest";
import { responseOf } from "../../engine/net/messages.ts";
import { failIfRefused, responseNotes } from "./status-notes.ts";

const NOW = Date.parse("2030-03-04T10:00:00Z");
const notesOf = (status, headers = {}, more = {}) =>
  responseNotes(
    { ...responseOf("https://shop.example/", undefined, new Uint8Array()), status, headers: Object.entries(headers), ...more },
    NOW,
  );

test.each([
  [429, { "retry-after": "30" }, /too many requests.*in 30 s/],
  [503, { "retry-after": "Mon, 04 Mar 2030 10:05:00 GMT" }, /unavailable.*in 5 minutes/],
  [503, { "retry-after": "Mon Mar  4 15:00:00 2030" }, /in 5 hours/],
  [429, { "retry-after": "Mon, 04 Mar 2030 08:01:00 GMT", date: "Mon, 04 Mar 2030 08:00:00 GMT" }, /in 60 s/],
  [429, { "retry-after": "Mon, 04 Mar 2030 09:00:00 GMT" }, /again now/],
  [429, { "retry-after": "soon 5" }, /does not say/],
  [429, {}, /does not say/],
  [401, { "www-authenticate": 'Negotiate, Basic realm="Staff"' }, /Basic authentication/],
  [401, {}, /Sign in/],
])("%i with %j says what it means", (status, headers, words) => {
  expect(notesOf(status, headers)).toEqual([{ text: expect.stringMatching(words) }]);
});

test("another scheme is quoted, and a realm's words are no scheme", () => {
  const notes = notesOf(401, { "www-authenticate": 'Bearer realm="a, Basic b", error = "x", NTLM' });
  expect(notes).toEqual([{ text: expect.stringContaining("cannot supply"), quoted: "Bearer, NTLM" }]);
});

test("a refusal can be an error, in the same words", () => {
  expect(() => failIfRefused({ status: 429, headers: [["retry-after", "30"]] })).toThrow("in 30 s");
  expect(() => failIfRefused({ status: 404, headers: [] })).not.toThrow();
});

test("a page that broke off says so, and a whole one says nothing", () => {
  expect(notesOf(200, {}, { isCutShort: true })).toEqual([{ text: expect.stringContaining("broke off") }]);
  expect([notesOf(200), responseNotes(null)]).toEqual([[], []]);
});
