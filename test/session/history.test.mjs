// History, storage and navigation by script.
import { expect, test } from "vitest";
import { expectLog, LOG, logOf } from "../scripted-page.mjs";
import { openPage, openSession, serve, sharedWeb } from "../support.mjs";

/** Opens "/" with a name and a password in the address. Every route asks for them. */
async function openBehindPassword(routesOf) {
  const challenge = { status: 401, headers: { "www-authenticate": `Basic realm="Staff"` }, body: "<p>Denied</p>" };
  const site = await serve({
    "*": ({ headers, path }) => (headers.authorization === `Basic ${btoa("noor:tulip")}` ? (routesOf(site)[path] ?? "") : challenge),
  });
  return openSession(sharedWeb(), site.url().replace("//", "//noor:tulip@"));
}

test.each([
  [
    "pushState moves the address, and back fires popstate",
    {
      html: `<button onclick="history.pushState({ n: 2 }, '', '/two')">Next</button>`,
      script: `history.replaceState({ n: 1 }, ""); onpopstate = (event) => log(event.state.n, location.pathname);`,
      async act(page) {
        expect((await page.press("Next")).url).toEqual(page.site.url("/two"));
        await page.call("web.back");
        expect([page.site.saw("/").length, page.site.saw("/two").length]).toEqual([1, 0]);
      },
      logs: "1, /",
    },
  ],
  [
    "a fragment link fires hashchange",
    {
      html: `<p>Show <a href="#/done">done</a></p>`,
      script: `log("loaded"); onhashchange = () => log(location.hash)`,
      act: (page) => page.follow("done"),
      logs: "loaded, #/done",
    },
  ],
  [
    "setting location loads the next page",
    {
      routes: { "/next": `${LOG}<script>log(location.search, new URL(document.referrer).pathname)</script>` },
      script: `location.href = "/next?a=1"`,
      logs: "?a=1, /",
    },
  ],
])("%s", expectLog);

test("storage lasts across pages, within one origin and one session", async () => {
  const reader = `${LOG}<script>log(localStorage.getItem("a"), sessionStorage.b)</script>`;
  const page = await openPage({
    "/": `<script>localStorage.a = 1; sessionStorage.setItem("b", 2)</script><p>Go <a href="/read">on</a></p>`,
    "/read": reader,
  });
  expect(logOf(await page.follow("on"))).toBe("1, 2");
  expect(logOf(await page.call("web.open", { url: (await serve(reader)).url() }))).toBe("null, undefined");
  expect(logOf((await openSession(page.web, page.site.url("/read"))).answer)).toBe("null, undefined");
});

test("basic credentials hold for an absolute link to the same site", async () => {
  const page = await openBehindPassword((site) => ({ "/": `<a href="${site.url("/two")}">Next</a>`, "/two": "<p>Second page</p>" }));
  expect(await page.follow("Next")).toShow("Second page");
});
