// The Navigation API and `beforeunload`. The Web Platform Tests cover the order of events.
import { expect, test } from "vitest";
import { LOG, logOf } from "../scripted-page.mjs";
import { openPage } from "../support.mjs";

test("a router takes links, forms and the way back, and nothing is requested", async () => {
  const script = `navigation.onnavigate = (event) => event.intercept({ async handler() {
    log([event.navigationType, location.pathname, event.formData?.get("q") ?? event.sourceElement?.localName].join(" ").trim());
  } })`;
  const page = await openPage(
    `${LOG}<a href="/two">Next</a><form method="post" action="/three"><input name="q" value="oak"><button>Send</button></form><script>${script}</script>`,
  );
  await page.follow("Next");
  await page.press("Send");
  expect(logOf(await page.call("web.back"))).toBe("push /two a, push /three oak, traverse /two");
  expect([...page.site.saw("/two"), ...page.site.saw("/three")]).toEqual([]);
});

test("entries and their state outlast the document", async () => {
  const page = await openPage({
    "/": `<button onclick="navigation.updateCurrentEntry({ state: 'old' }); navigation.navigate('/two', { state: 'new' })">Go</button>`,
    "/two": `${LOG}<script>log(navigation.entries().map((entry) => entry.getState()), navigation.canGoBack, navigation.activation.navigationType)</script>`,
  });
  expect(logOf(await page.press("Go"))).toBe("old,new, true, push");
});

test("a page that warns against leaving is left with a note, unless the action says no", async () => {
  const page = await openPage({
    "/": `<p>Draft</p><button onclick="location = '/two'">Leave</button><script>onbeforeunload = () => { sessionStorage.asked = (sessionStorage.asked ?? "") + "x"; return "Sure?"; }</script>`,
    "/two": `<script>document.write("Asked " + sessionStorage.asked)</script>`,
  });
  expect(await page.call("web.fill", { submit: "Leave", dialog: false })).toShow("Draft");
  const left = await page.press("Leave");
  expect(left).toShow("Asked xx");
  expect(left.notes.join()).toContain("unsaved changes");
});

test("a link to a fragment scrolls there, and the way back scrolls back", async () => {
  const page = await openPage(`${LOG}<a href="#end">Down</a><div style="height: 5000px"></div><p id="end" style="height: 2000px">End</p>
    <script>onhashchange = () => log(scrollY > 4000)</script>`);
  await page.follow("Down");
  expect(logOf(await page.call("web.back"))).toBe("true, false");
});
