import { expect, test } from "vitest";
import { serve, startWeb } from "../support.mjs";

const MB = 1024 * 1024;

test("headers count towards the cache's size", async () => {
  const padded = { headers: { "cache-control": "max-age=600", "x-padding": "x".repeat(200_000) }, body: "<p>Small</p>" };
  const site = await serve({ "*": padded });
  const web = startWeb({ limits: { cacheBytes: MB } });
  for (const i of [...Array(30).keys(), 0]) expect(await web.call("web.fetch", { url: site.url(`/${i}`) })).toShow("Small");
  expect(site.saw("/0")).toHaveLength(2);
});
