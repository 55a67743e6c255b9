// Pages that load more as they are scrolled, in both engines.
import { describe, expect, test } from "vitest";
import { openIn, withChromium } from "../chromium/support.mjs";
import { openPage } from "../support.mjs";

const WATCHING = {
  "one marker": `new IntersectionObserver(([entry]) => entry.isIntersecting && more()).observe(marker)`,
  "one marker, and acts only on a change": `let was; new IntersectionObserver(([{ isIntersecting: is }]) => (is && !was && more(), (was = is))).observe(marker)`,
  "its last post": `const observer = new IntersectionObserver(([entry]) => entry.isIntersecting && next());
    function next() { observer.disconnect(); more(); if (count < total) observer.observe(posts.lastChild) } next()`,
};

const feed = (total, watching) => `<!doctype html><div id="posts"></div><div id="marker">Loading</div><script>
  let [count, total] = [0, ${total}];
  function more() { if (count < total) posts.insertAdjacentHTML("beforeend", '<p style="height: ${total > 10 ? 9000 : 900}px">Post ' + ++count) }
  ${watching}</script>`;
const countOf = ({ markdown }) => markdown.match(/Post \d+/g).length;

const testsOf = (open) => () =>
  describe.each(Object.entries(WATCHING))("a feed that watches %s", (_, watching) => {
    test("is whole if it is short", async () => {
      const { answer } = await open(feed(3, watching));
      expect([countOf(answer), answer.notes]).toEqual([3, []]);
    });

    test("is said to go on, and does when it is scrolled", async () => {
      const { answer, call } = await open(feed(1000, watching));
      expect(answer.notes.join()).toContain("loads more as it is scrolled");
      expect(countOf(await call("web.act", { action: "scroll", value: "end" }))).toBeGreaterThan(countOf(answer));
    });
  });

describe("in the built-in engine", testsOf(openPage));
withChromium("in Chromium", testsOf(openIn));
