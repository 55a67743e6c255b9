// Reading with no session.
import { expect, test } from "vitest";
import { codeOf, redirect, serve, sharedWeb } from "../support.mjs";

test("links carry their addresses", async () => {
  const site = await serve({ "/": redirect("/docs/"), "/docs/": `<p>Read the <a href="guide?x=1">guide</a> first.</p>` });
  const answer = await sharedWeb().call("web.fetch", { url: site.url() });
  const [, address] = answer.markdown.match(/\[guide\]\(<?([^ )>]+)/);
  expect([answer.url, new URL(address, answer.url).href, answer.session]).toEqual([
    site.url("/docs/"),
    site.url("/docs/guide?x=1"),
    undefined,
  ]);
});

test("one failure among many leaves the others, in order", async () => {
  const site = await serve({ "/broken": (_, response) => void response.destroy(), "*": ({ path }) => `<p>Page ${path}</p>` });
  const { results = [] } = await sharedWeb().call("web.fetch_many", {
    urls: ["/a", "/broken", "/b", "/c", "/d"].map((path) => site.url(path)),
  });
  expect(results).toHaveLength(5);
  expect(codeOf(results[1])).toBe("network");
  results.toSpliced(1, 1).forEach((result, i) => expect(result).toShow(`Page /${"abcd"[i]}`));
});

test("web.fetch runs scripts unless told not to", async () => {
  const site = await serve({
    "/": `<div id="root"></div><script src="/app.js"></script>`,
    "/app.js": `root.innerHTML = "<h1>Built by script</h1>"`,
  });
  const web = sharedWeb();
  for (const scripts of ["auto", "on"]) expect(await web.call("web.fetch", { url: site.url(), scripts })).toShow("Built by script");
  expect(await web.call("web.fetch", { url: site.url(), scripts: "off" })).not.toShow("Built by script");
});

test("a fetch runs the scripts of a page with unfilled template marks", async () => {
  const site = await serve(
    `<h1 id="post">%{post.title}%</h1><p>${"The board publishes each notice on the day it is signed. ".repeat(12)}</p><script>post.textContent = "Clerk wanted"</script>`,
  );
  expect(await sharedWeb().call("web.fetch", { url: site.url() })).toShow("Clerk wanted");
});

test("streamed content that arrives hidden is fetched", async () => {
  const site = await serve(`<h1>Shop</h1><div hidden id="s">Price 9</div><script>s.hidden = false</script>`);
  expect(await sharedWeb().call("web.fetch", { url: site.url() })).toShow("Price 9");
});
