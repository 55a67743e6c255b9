// A bad call is answered, never thrown, and leaves the session usable.
import { expect, test } from "vitest";
import { codeOf, openPage, openSession } from "../support.mjs";

const PAGE = `<p>Hello, <a href="/">again</a></p><select aria-label="Plan"><option>Starter<option>Team</select>`;

test.each([
  [
    "an unknown tool",
    [
      ["web.teleport", {}],
      ["constructor", {}],
    ],
  ],
  [
    "arguments that are no object",
    [
      ["web.open", null],
      ["web.open", undefined],
      ["web.open", 7],
    ],
  ],
  [
    "a missing or malformed url",
    [
      ["web.open", {}],
      ["web.open", { url: 7 }],
      ["web.open", { url: "http://" }],
      ["web.fetch", { url: "" }],
      ["web.fetch_many", { urls: 7 }],
    ],
  ],
  ["an unknown view", [["web.read", { view: "sideways" }]]],
  [
    "a part that does not exist",
    [
      ["web.read", { page: 0 }],
      ["web.read", { page: 1.5 }],
      ["web.read", { page: 9 }],
    ],
  ],
  [
    "a missing link",
    [
      ["web.follow", {}],
      ["web.follow", { link: "first" }],
    ],
  ],
  ["an option that does not exist", [["web.fill", { values: { 1: "Platinum" } }]]],
  [
    "a number that does not exist",
    [
      ["web.follow", { link: 9 }],
      ["web.fill", { values: { 9: "x" } }],
      ["web.fill", { submit: 9 }],
    ],
    "stale_number",
  ],
  ["a session that never was", [["web.read", { session: "nope" }]], "session_closed"],
])("%s is refused", async (_, calls, ...otherCodes) => {
  const page = await openPage(PAGE);
  for (const [tool, args] of calls) expect(codeOf(await page.web.call(tool, args))).toBeOneOf(["bad_argument", ...otherCodes]);
  expect(await page.read()).toShow("Hello", "Plan = Starter");
});

test("a session must be named while two are open", async () => {
  const { web, site } = await openPage(PAGE);
  await openSession(web, site.url());
  expect(codeOf(await web.call("web.read", {}))).toBe("bad_argument");
});
