import { expect, test } from "vitest";
import { openIn, withChromium } from "./support.mjs";

const meta = (content) => `<meta http-equiv="refresh" content="${content}"><p>Wait</p>`;

withChromium("in Chromium", () => {
  test.each([
    ["an element", meta("30; url=/next")],
    ["a header", { headers: { refresh: "30; url=/next" }, body: "<p>Wait</p>" }],
  ])("a later refresh by %s has the built-in engine's note", async (_, route) => {
    const { answer, web, site } = await openIn({ "/": route });
    expect(answer).toMatchObject({ markdown: "Wait", notes: [expect.stringMatching(/moves on by itself after 30 seconds.*\/next/s)] });
    expect(answer.notes).toEqual((await web.call("web.open", { url: site.url(), engine: "builtin" })).notes);
  });

  test.each([
    ["at once", meta("0; url=/next")],
    ["after a second", meta("1; url=/next")],
    ["of a frame", `<iframe src="/frame"></iframe>`],
    ["of another site's frame", ({ headers }) => `<iframe src="//${headers.host.replace("127.0.0.1", "localhost")}/frame"></iframe>`],
  ])("a refresh %s is followed", async (_, route) => {
    const { answer } = await openIn({ "/": route, "/frame": meta("1; url=/next"), "/next": "<p>Arrived</p>" });
    expect(answer).toMatchObject({ markdown: expect.stringContaining("Arrived"), notes: [] });
  });

  test("a new window's refresh is noted, once", async () => {
    const page = await openIn({ "/": `<a target="_blank" href="/new">Open</a>`, "/new": meta("30; url=/next") });
    expect((await page.follow("Open")).notes).toContainEqual(expect.stringContaining("after 30 seconds"));
    expect((await page.read()).notes).toEqual([]);
  });

  test("a refresh that leads to no page leaves this one", async () => {
    const { answer, site } = await openIn({ "/": meta("1; url=/none"), "/none": { status: 204 } });
    expect([answer.markdown, answer.notes, site.saw("/none").length]).toEqual(["Wait", [], 1]);
  });

  test("a page that only loads itself again has no note", async () => {
    expect((await openIn(meta("30"))).answer).toMatchObject({ markdown: "Wait", notes: [] });
  });
});
