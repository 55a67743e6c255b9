import { expect, test } from "vitest";
import { openPage } from "../support.mjs";

const SHOP = `<title>Shop</title><meta property="og:type" content="website">
  <script type="application/ld+json">{"@graph": [{"@type": "Store"}]}</script><script type="application/ld+json">broken</script>
  <h1>Tea <span hidden>ghost</span></h1><input type="password" value="ghost">
  <ul><li data-id="1"><a href="/green">Green</a> <i>mild</i> <i>fresh</i><li data-id="2"><a href="/black">Black</a><li hidden>ghost</ul>
  <table><tr><th>Size<th>Price<tr><td>Small<td>2</table>`;

test("fields pick text, attributes, lists and records", async () => {
  const { web, site } = await openPage(SHOP);
  const teas = [{ selector: "li", fields: { id: "@data-id", link: "> a@href", tastes: ["i"] } }];
  const answer = await web.call("web.extract", { url: site.url(), fields: { title: "h1", key: "input@value", teas } });
  expect(answer.data).toEqual({
    title: "Tea",
    key: null,
    teas: [
      { id: "1", link: site.url("/green"), tastes: ["mild", "fresh"] },
      { id: "2", link: site.url("/black"), tastes: [] },
    ],
  });
  expect(answer.notes).toEqual([expect.stringContaining("key")]);
  expect(answer.text).toContain(JSON.stringify(answer.data));
});

test("the list form does the same", async () => {
  const { call } = await openPage(SHOP);
  const fields = [{ name: "teas", selector: "li", list: true, attribute: null, fields: [{ name: "name", selector: "a" }] }];
  expect((await call("web.extract", { fields })).data).toEqual({ teas: [{ name: "Green" }, { name: "Black" }] });
});

test("with no fields, the page's own data", async () => {
  const { call } = await openPage(SHOP);
  expect((await call("web.extract")).data).toEqual({
    title: "Shop",
    description: null,
    jsonLd: [{ "@type": "Store" }],
    openGraph: { type: "website" },
    tables: [{ headers: ["Size", "Price"], rows: [["Small", "2"]] }],
  });
});

test("a faulty field is refused by name", async () => {
  const { call } = await openPage(SHOP);
  for (const price of ["p:contains(x)", 7, { css: "p" }, [{ selector: "none", fields: { price: "[" } }]]) {
    expect((await call("web.extract", { fields: { price } })).error).toMatchObject({
      code: "bad_argument",
      quoted: expect.stringContaining("price"),
    });
  }
});

test("a list has what shadow trees show, and a note tells of a frame", async () => {
  const page = await openPage({
    "/": `<p>One</p><div><template shadowrootmode="open"><p>Two</p></template></div><p>Three</p><iframe src="/more"></iframe>`,
    "/more": "<p>Four</p>",
  });
  const { data, notes } = await page.call("web.extract", { fields: { all: ["p"] } });
  expect(data.all).toEqual(["One", "Two", "Three"]);
  expect(notes).toEqual([expect.stringContaining(page.site.url("/more"))]);
});
