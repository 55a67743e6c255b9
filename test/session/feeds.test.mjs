// Pages that load more as they are scrolled, in both engines.
import { describe, expect, test } from "vitest";
import { inBothEngines } from "../chromium/support.mjs";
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

inBothEngines((open) =>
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
  }),
);

/** Each of its charts takes so long to draw when it comes into view. */
const dashboard = (count, ms) => `<!doctype html>${`<div style="height: 150px"></div>`.repeat(count)}<script>
  const draw = (chart) => { for (const end = performance.now() + ${ms}; performance.now() < end; ); chart.textContent = "Chart" };
  const observer = new IntersectionObserver((entries) =>
    entries.forEach(({ target, isIntersecting }) => isIntersecting && !target.textContent && setTimeout(draw, 0, target)));
  for (const chart of document.querySelectorAll("div")) observer.observe(chart)</script>`;

inBothEngines((open) => {
  test("many charts below the screen are all drawn if that costs little", async () => {
    const { answer } = await open(dashboard(60, 0));
    expect([answer.markdown.match(/Chart/g).length, answer.notes]).toEqual([60, []]);
  });

  test("those that cost much wait to be scrolled to", async () => {
    const { answer, call } = await open(dashboard(100, 100));
    expect(answer.notes.join()).toContain("loads more as it is scrolled");
    const count = answer.markdown.match(/Chart/g).length;
    expect((await call("web.act", { action: "scroll", value: "end" })).markdown.match(/Chart/g).length).toBeGreaterThan(count);
  });
});

const posts = (count) => `<div class="post"><h2>Post 0</h2></div>`.repeat(count);
const listening = (listener, body = `<div id="posts">${posts(6)}</div><div id="marker"></div>`) =>
  `<!doctype html><style>.post, p { height: 400px }</style>${body}<script>let rounds = 0;
  const more = () => rounds++ < 1 && posts.insertAdjacentHTML("beforeend", '${posts(6)}');
  addEventListener("scroll", ${listener})</script>`;
const NEAR_END = `() => scrollY + innerHeight > document.documentElement.scrollHeight - 100 && more()`;

const IN_PANE = `<div id="pane" style="height: 500px; overflow: auto"><div id="posts">${posts(6)}</div></div>`;

inBothEngines((open) => {
  test.each([
    ["the page's height", listening(NEAR_END)],
    ["its pane's", listening(`() => pane.scrollTop + 600 > pane.scrollHeight && more()`, IN_PANE).replace("addEventListener", "pane.$&")],
    ["the body's, after a pause", listening(`() => setTimeout(() => scrollY + innerHeight >= document.body.offsetHeight && more(), 200)`)],
    ["the body's inner height", listening(`() => scrollY + innerHeight >= document.body.clientHeight && more()`)],
    ["where a marker begins", listening(`() => scrollY + innerHeight >= marker.offsetTop - 100 && more()`)],
    ["a marker", listening(`() => requestAnimationFrame(() => marker.getBoundingClientRect().top < innerHeight + 100 && more())`)],
  ])("a feed that looks at %s when it is scrolled is noted, until its end", async (_, page) => {
    const { answer, call } = await open(page);
    const scroll = () => call("web.act", { action: "scroll", value: "end" });
    const answers = [answer, await scroll(), await scroll()];
    expect(answers.map(countOf)).toEqual([6, 12, 12]);
    expect(answers.map(({ notes }) => notes.join().includes("may load more"))).toEqual([true, true, false]);
  });

  test("a chat that begins at its end is noted, until it is scrolled to its top", async () => {
    const { answer, call } = await open(
      `${listening("() => {}", IN_PANE)}<script>pane.scrollTop = 9999; pane.onscroll = () => {}</script>`,
    );
    expect(answer.notes).toEqual([expect.stringContaining("earlier entries")]);
    expect((await call("web.act", { action: "scroll", value: "top", target: "Post 0 (1 of 6)" })).notes).toEqual([]);
  });

  test("a feed whose marker lies below its pane is noted", async () => {
    const script = `pane.append(document.createElement("hr"));
      new IntersectionObserver(([{ isIntersecting }]) => isIntersecting && posts.append(posts.firstChild.cloneNode(true))).observe(pane.lastChild)`;
    expect((await open(`${listening("null", IN_PANE)}<script>${script}</script>`)).answer.notes).toEqual([
      expect.stringContaining("loads more"),
    ]);
  });

  test.each([
    ["a list under a header that sticks", listening(`() => document.body.classList.toggle("scrolled", scrollY > 50)`)],
    ["an article with a bar for progress", listening(NEAR_END, "<p>Words</p>".repeat(8))],
  ])("%s is no feed", async (_, page) => expect((await open(page)).answer.notes).toEqual([]));
});

test("a menu that closes on scrolling stays open", async () => {
  const menu = `<button onclick="menu.hidden = false; addEventListener('scroll', () => (menu.hidden = true))">Sort</button><p id="menu" hidden>Newest</p>`;
  const { press } = await openPage(`<!doctype html>${menu}<div>${posts(6)}</div>`);
  expect((await press("Sort")).markdown).toContain("Newest");
});
