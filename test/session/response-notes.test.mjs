import { expect, test } from "vitest";
import { head, raw } from "../gateway.mjs";
import { serve, sharedWeb } from "../support.mjs";

test.each([
  ["broke off", raw(head("Content-Type: text/html", "Content-Length: 999"), "<p>Opening hours")],
  ["try again in 30 s", raw(head("Retry-After: 30", "Content-Length: 0").replace("200 OK", "429 Slow"))],
  ["Basic authentication", raw(head("WWW-Authenticate: Basic", "Content-Length: 0").replace("200 OK", "401 Who"))],
  ["unavailable for now", { status: 503, headers: { "content-type": "application/json" } }],
])("each tool that reads a page says: %s", async (words, route) => {
  const [site, web] = [await serve({ "/": route }), sharedWeb()];
  for (const [tool, more] of [["web.open"], ["web.fetch"], ["web.extract", { fields: { text: "p" } }]]) {
    expect((await web.call(tool, { url: site.url(), ...more })).text, tool).toContain(words);
  }
});

test("no answer shows the password of an address", async () => {
  const [site, web] = [await serve(`<a href="/next">Next</a><p id="out"></p><script>out.append(location.href)</script>`), sharedWeb()];
  const answer = await web.call("web.open", { url: site.url().replace("//", "//noor:tulip@") });
  expect(answer.markdown).toContain(String(site.port));
  expect(JSON.stringify(answer)).not.toContain("tulip");
});
