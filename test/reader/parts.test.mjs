// Long pages come in parts.
import { expect, test } from "vitest";
import { controls } from "../notation.mjs";
import { openPage, serve, sharedWeb } from "../support.mjs";

/** Every part of a session's page, each checked for size. */
async function allParts(page, pageChars) {
  const parts = [page.answer];
  expect(parts[0].pages).toBeGreaterThan(1);
  for (let number = 2; number <= parts[0].pages; number++) parts.push(await page.read({ page: number }));
  expect(parts.map(({ page }) => page)).toEqual(parts.map((_, i) => i + 1));
  expect(parts.map(({ markdown }) => markdown.length).filter((length) => length > pageChars)).toEqual([]);
  return parts.map(({ markdown }) => markdown);
}

const upTo = (count) => Array.from({ length: count }, (_, i) => i + 1);
const entry = (n) =>
  `<p>This is word${n}, ${"and a sentence long enough to read as prose, ".repeat(5)}with <a href="/item?${n}">item ${n}</a>.</p><p><input aria-label="Count ${n}"></p>`;
const LONG = { "/": `<main>${upTo(400).map(entry).join("")}</main>`, "/item": ({ query }) => `<p>Item number ${query}.</p>` };
const wordsIn = (parts) => parts.flatMap((part) => part.match(/word\d+/g) ?? []).join(" ");
const words = (count) =>
  upTo(count)
    .map((n) => `word${n}`)
    .join(" ");

test("parts hold 40,000 characters at most, lose nothing, and number on", async () => {
  const parts = await allParts(await openPage(LONG), 40_000);
  expect(wordsIn(parts)).toBe(words(400));
  const all = parts.flatMap(controls);
  expect(all.filter(({ kind }) => kind === "link").map(({ number }) => number)).toEqual(upTo(400));
  expect(all.filter(({ kind }) => kind === "input").map(({ number }) => number)).toEqual(upTo(400));
});

test("a link in part 2 can be followed", async () => {
  const page = await openPage(LONG);
  const { number } = controls((await page.read({ page: 2 })).markdown).find(({ kind }) => kind === "link") ?? {};
  expect(number).toBeGreaterThan(1);
  expect(await page.call("web.follow", { link: number })).toShow(`Item number ${number}.`);
});

test("one paragraph longer than a part is split", async () => {
  const parts = await allParts(await openPage(`<p>${words(1000)}</p>`, { limits: { pageChars: 2000 } }), 2000);
  expect(parts.join("").replace(/\s/g, "")).toBe(words(1000).replace(/\s/g, ""));
});

test("web.fetch cuts at max_chars", async () => {
  const site = await serve(`<p>${words(1000)}</p>`);
  const web = sharedWeb();
  const first = await web.call("web.fetch", { url: site.url(), max_chars: 3000 });
  expect(first).toShow("word1 word2");
  expect(first.markdown.length).toBeLessThanOrEqual(3000);
  expect(await web.call("web.fetch", { url: site.url(), max_chars: 3000, page: first.pages })).toShow("word1000");
});
