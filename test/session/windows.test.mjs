// Several windows in one session, and what pages are told of language and time.
import { expect, test } from "vitest";
import { createWeb } from "../../dist/index.js";
import { inBothEngines } from "../chromium/support.mjs";
import { codeOf, openPage, redirect, serve } from "../support.mjs";

const placeOf = ({ window, windows }) => `${window} of ${windows}`;
const NEW_TAB = { "*": ({ path }) => `<p>At ${path} <a href="${path}x" target="_blank">On</a></p>` };

test("a link's new window becomes current, and the first keeps its state and its numbers", async () => {
  const page = await openPage({
    "/": `<input aria-label="Street"> <p><a href="/terms" target="_blank">Terms</a> apply</p>`,
    "/terms": `<p>Opener: <script>document.write(opener)</script></p>`,
  });
  await page.fill({ f1: "Mill Lane" });
  const opened = await page.follow(1);
  expect([opened.markdown, placeOf(opened)]).toEqual(["Opener: null", "2 of 2"]);
  expect(opened.text).toContain("(window 2 of 2, session");
  expect(opened.notes).toEqual([expect.stringContaining("web.read with window 1")]);

  const first = await page.read({ window: 1 });
  expect([placeOf(first), first.notes]).toEqual(["1 of 2", []]);
  expect((await page.read({ window: 3 })).error.message).toBe("There is no window 3. The session has 2 windows, counted from 1.");
  await page.read({ window: 2 });
  const back = await page.call("web.back");
  expect([back.markdown, placeOf(back)]).toEqual([expect.stringContaining("Street = Mill Lane][f1]"), "1 of 1"]);
  expect(page.site.saw("/")).toHaveLength(1);
});

inBothEngines((open) => {
  test.each([
    ["that needs no approval", undefined],
    ["that is approved", { approvals: { sites: true }, approve: () => true }],
  ])("a sign-in window at a site %s reports to its opener and closes", async (_, options) => {
    const provider = await serve({ "/": `<button onclick="opener.postMessage('Noor', '*'); window.close()">Allow</button>` });
    const page = await open(
      {
        "/": `<button onclick="popup = window.open('${provider.url().replace("127.0.0.1", "localhost")}', 'auth')">Sign in</button><p id="out"></p>
        <script>onmessage = ({ data, source }) => out.append([data, source === popup])</script>`,
      },
      options,
    );
    expect(placeOf(await page.press("Sign in"))).toBe("2 of 2");
    const { markdown, notes } = await page.press("Allow");
    expect([markdown, placeOf(page.answer)]).toEqual([expect.stringContaining("Noor,true"), "1 of 1"]);
    expect(notes).toEqual(["The window of the last answer has closed."]);
  });

  test("a window whose site is not approved leaves the session where it was", async () => {
    const provider = await serve({ "/": "<p>Provider</p>" });
    const link = `<a href="${provider.url().replace("127.0.0.1", "localhost")}" target="_blank">Sign in</a>`;
    const page = await open(link, { approvals: { sites: true }, approve: ({ url }) => !url.includes("localhost") });
    expect(codeOf(await page.follow("Sign in"))).toBe("approval_denied");
    expect([(await page.read()).markdown, placeOf(page.answer), provider.connections]).toEqual(["[Sign in][1]", "1 of 1", 0]);
  });

  test("one click opens one window", async () => {
    const page = await open({ ...NEW_TAB, "/": `<button onclick="window.open('/a'); window.open('/b')">Both</button>` });
    const { markdown, notes } = await page.press("Both");
    expect([markdown, placeOf(page.answer)]).toEqual(["At /a [On][1]", "2 of 2"]);
    expect(notes).toContainEqual(expect.stringContaining("blocked"));
  });

  test.each(["Control", "Shift"])("a click with %s opens its link in a new window", async (value) => {
    const page = await open({ ...NEW_TAB, "/": `<a href="/a">Link</a>` });
    const answer = await page.call("web.act", { action: "click", target: "Link", value });
    expect([answer.markdown, placeOf(answer)]).toEqual(["At /a [On][1]", "2 of 2"]);
  });

  test("a name finds its window again, and a form can post to it", async () => {
    const page = await open({
      "/": `<p>See <a href="/a" target="help">A</a></p><form method="post" action="/b" target="help"><button>B</button></form>`,
      "*": ({ method, path }) => `<p>${method} ${path}</p>`,
    });
    await page.follow("A");
    await page.read({ window: 1 });
    const posted = await page.press("B");
    expect([posted.markdown, placeOf(posted)]).toEqual(["POST /b", "2 of 2"]);
  });

  test("a window whose page never comes leaves the session where it was", async () => {
    const page = await open({
      "/": `<p>Try <a href="/loop" target="_blank">loop</a> or <a href="/none" target="_blank">none</a></p>`,
      "/loop": redirect("/loop"),
      "/none": { status: 204 },
    });
    expect(codeOf(await page.follow("loop"))).toBe("network");
    const { url } = await page.follow("none");
    expect([url, placeOf(page.answer)]).toEqual([page.site.url(), "1 of 1"]);
  });
});

test("an opener can read its window only while that has its origin", async () => {
  const provider = await serve({ "/": () => `<p>Go <a href="${page.site.url("/done#code=7")}">back</a></p>` });
  const page = await openPage({
    "/": `<button onclick="start()">Sign in</button><p id="out"></p><script>
      const seen = new Set();
      function start() {
        const popup = window.open("about:blank");
        popup.location.assign("${provider.url()}");
        const poll = setInterval(() => {
          try { seen.add(popup.location.hash) } catch (error) { seen.add(error.name) }
          try { popup.planted = 1 } catch (error) { seen.add("no writing") }
          if (!seen.has("#code=7")) return;
          out.append([...seen].filter(Boolean).join(), " ", popup.document.title, " ", popup.answer(), " ", window.fromPopup);
          clearInterval(poll);
          popup.close();
        }, 20);
      }</script>`,
    "/done": `<title>Done</title><script>function answer() { return 42 }; opener.fromPopup = "set"</script>`,
  });
  await page.press("Sign in");
  await page.follow("back");
  expect((await page.read({ wait_for: "Done" })).markdown).toContain("SecurityError,no writing,#code=7 Done 42 set");
});

test("a blank window can be written to, listened to and led away", async () => {
  const page = await openPage({
    "/": `<button onclick="const { document } = window.open(); document.write('<p>Receipt 77'); document.close()">Write</button>
      <button onclick="const w = window.open(); w.opener = null; w.location = 'new'">Lead</button>
      <button onclick="const w = window.open('/new'); w.addEventListener('load', () => w.document.body.append('heard'))">Listen</button>`,
    "/new": `<p>New, <script>document.write(opener ? "with" : "without")</script> an opener</p>`,
  });
  for (const [button, shown] of [
    ["Write", "Receipt 77"],
    ["Lead", "New, without an opener"],
    ["Listen", "New, with an opener\n\nheard"],
  ]) {
    expect((await page.press(button)).markdown).toBe(shown);
    await page.call("web.back");
  }
});

test("windows share local storage and channels, and each has its own session storage", async () => {
  const page = await openPage({
    "/": `<button onclick="sessionStorage.step = 'first'; window.open('/other')">Open</button><p id="out"></p><script>
      onstorage = ({ newValue }) => out.append(newValue, " ");
      new BroadcastChannel("news").onmessage = ({ data }) => out.append(data, " ", sessionStorage.step)</script>`,
    "/other": `<p>Other</p><script>localStorage.seen = sessionStorage.step; sessionStorage.step = "second"; new BroadcastChannel("news").postMessage("told")</script>`,
  });
  await page.press("Open");
  expect((await page.read({ window: 1 })).markdown).toContain("first told first");
});

test("a window opened unasked is blocked, and so is a second one from the same click", async () => {
  const page = await openPage({
    "/": `<button onclick="window.open('/one'); window.open('/two')">Open</button><script>open("/ad")</script>`,
    ...NEW_TAB,
  });
  expect([placeOf(page.answer), page.answer.notes]).toEqual(["1 of 1", [expect.stringMatching(/blocked.*\/ad/)]]);
  const { notes } = await page.press("Open");
  expect([placeOf(page.answer), notes.at(-1)]).toEqual(["2 of 2", expect.stringMatching(/blocked.*\/two/)]);
});

test("a sandbox goes with the windows that it opens, unless they may escape", async () => {
  const frame = (label, tokens) => `<iframe sandbox="${tokens}" srcdoc="<a href=/new target=_blank>${label}</a>"></iframe>`;
  const page = await openPage({
    "/": frame("Kept", "allow-popups") + frame("Free", "allow-popups allow-popups-to-escape-sandbox"),
    "/new": `<p id="out">Idle</p><script>out.textContent = "Ran"</script>`,
  });
  expect((await page.follow("Kept")).markdown).toBe("Idle");
  await page.call("web.back");
  expect((await page.follow("Free")).markdown).toBe("Ran");
});

test("at the limit, the window that was out of sight for longest makes room", async () => {
  const page = await openPage(NEW_TAB, { limits: { windows: 3 } });
  await page.follow("On");
  await page.follow("On");
  const { notes } = await page.follow("On");
  expect([placeOf(page.answer), notes.at(-1)]).toEqual(["3 of 3", expect.stringContaining(`closed. "${page.site.url()}"`)]);
  expect((await page.read({ window: 1 })).url).toBe(page.site.url("/x"));
});

test("the locale and the time zone reach servers, navigator, Date and Intl", async () => {
  const { answer } = await openPage(
    {
      "/": ({ headers }) => `<p>${headers["accept-language"]}</p><p><script>
        const [winter, summer] = [0, 6].map((month) => new Date(Date.UTC(2031, month, 5, 12)));
        document.write([navigator.languages, winter.getHours(), summer.getHours(), new Date(2031, 2, 30, 3).toISOString(), (1234.5).toLocaleString(),
          summer.toLocaleString(), summer.toLocaleTimeString("en-GB", { timeZone: "UTC" }), Intl.DateTimeFormat().resolvedOptions().timeZone].join(" "))</script></p>`,
    },
    { locale: "de-de", timeZone: "Europe/Berlin" },
  );
  expect(answer.markdown).toBe(
    "de-DE,de;q=0.9\n\nde-DE,de 13 14 2031-03-30T01:00:00.000Z 1.234,5 5.7.2031, 14:00:00 12:00:00 Europe/Berlin",
  );
});

test("a locale or a time zone that does not exist is refused", () => {
  expect(() => createWeb({ locale: "de_DE" })).toThrow(/locale.*such as de-DE/);
  expect(() => createWeb({ timeZone: "Berlin" })).toThrow(/timeZone.*such as Europe\/Berlin/);
});
