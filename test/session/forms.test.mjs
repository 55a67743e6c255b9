// What a form sends: https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#form-submission-2
import { expect, test } from "vitest";
import { controls } from "../notation.mjs";
import { codeOf, openPage } from "../support.mjs";

const post = (fields, attributes = "") => `<form method="post" action="/to" ${attributes}>${fields}<button>Send</button></form>`;

// Sets `set`, presses `press`, and compares the one request that follows with `sends`: "METHOD /path?query body".
test.each([
  [
    "GET replaces the action's query",
    {
      html: `<form action="/to?old=1"><label>Query <input name="q"></label><button>Send</button></form>`,
      set: { Query: "café & tea=2+" },
      sends: "GET /to?q=caf%C3%A9+%26+tea%3D2%2B",
    },
  ],
  [
    "POST keeps the action's query",
    {
      html: `<form method="POST" action="/to?old=1"><input name="a" value="1"><input value="nameless"><button>Send</button></form>`,
      sends: "POST /to?old=1 a=1",
    },
  ],
  [
    "only the pressed button sends its value",
    {
      html: post(`<button name="do" value="save">Save</button><input type="submit" name="do" value="Delete"><input name="z" value="1">`),
      press: "Delete",
      sends: "POST /to do=Delete&z=1",
    },
  ],
  [
    "Enter presses the first submit button",
    {
      html: post(`<label>Name <input name="n"></label><button type="button">Help</button><button name="do" value="first">Save</button>`),
      set: { Name: "Ada" },
      press: true,
      sends: "POST /to n=Ada&do=first",
    },
  ],
  [
    "formaction and formmethod",
    {
      html: post(`<input name="a" value="1"><button formaction="/other" formmethod="get">Preview</button>`),
      press: "Preview",
      sends: "GET /other?a=1",
    },
  ],
  [
    "the form attribute",
    {
      html: `<input form="f" name="before" value="1"><form id="f" action="/to"><input name="in" value="2"><input form="g" name="away" value="3"></form>
        <form id="g"></form><button form="f">Send</button>`,
      sends: "GET /to?before=1&in=2",
    },
  ],
  [
    "a disabled fieldset sends only its legend",
    {
      html: post(`<fieldset disabled><legend><input name="legend" value="1"></legend><input name="inner" value="2"></fieldset>
        <input name="off" value="3" disabled><input name="fixed" value="4" readonly>`),
      sends: "POST /to legend=1&fixed=4",
    },
  ],
  [
    "a multiple select sends each selected option",
    {
      html: post(`<select name="c" multiple><option selected>red</option><option>green</option><option selected value="b">blue</option></select>
        <select name="none" multiple><option>x</option></select>`),
      sends: "POST /to c=red&c=b",
    },
  ],
  [
    "a radio unticks the rest of its group",
    {
      html: post(`<label><input type="radio" name="size" value="s" checked> Small</label><label><input type="radio" name="size" value="l"> Large</label>
        <label><input type="radio" name="wrap" value="y" checked> Wrapped</label>`),
      set: { Large: true },
      sends: "POST /to size=l&wrap=y",
    },
  ],
  [
    "an unticked box sends nothing",
    {
      html: post(
        `<label><input type="checkbox" name="x" value="a" checked> Apples</label><label><input type="checkbox" name="x" value="p"> Pears</label>`,
      ),
      set: { Apples: false, Pears: true },
      sends: "POST /to x=p",
    },
  ],
  [
    "a textarea's newlines go as CRLF",
    {
      html: post(`<label for="n">Note</label><textarea id="n" name="n"></textarea><textarea name="kept">\nx\ny</textarea>`),
      set: { Note: "one\ntwo" },
      sends: "POST /to n=one%0D%0Atwo&kept=x%0D%0Ay",
    },
  ],
  ["novalidate sends an invalid form", { html: post(`<input name="a" required>`, "novalidate"), sends: "POST /to a=" }],
  [
    "a hidden input under a styled label",
    {
      html: `<form action="/to"><label><input type="radio" name="size" value="l" style="display: none">Large</label><button>Send</button></form>`,
      set: { Large: true },
      sends: "GET /to?size=l",
    },
  ],
])("%s", async (_, { html, set, press = "Send", sends }) => {
  const page = await openPage({ "/": html, "*": "<p>Received</p>" });
  expect(await (set ? page.fill(set, press) : page.press(press))).toShow("Received");
  const sent = page.site.requests.filter(({ path }) => path !== "/" && path !== "/favicon.ico");
  expect(sent.map(({ method, path, query, body }) => `${method} ${path}${query && `?${query}`} ${body}`.trim())).toEqual([sends]);
});

// The form stays unsent with `bad` values, and goes with `good` ones.
test.each([
  [
    "an empty required field blocks the form",
    { html: `<label>Name <input name="n" required></label>`, bad: { Name: "" }, good: { Name: "Ada" } },
  ],
  [
    "a malformed email blocks the form",
    { html: `<label>Mail <input name="m" type="email"></label>`, bad: { Mail: "ada" }, good: { Mail: "a@example.com" } },
  ],
])("%s", async (_, { html, bad, good }) => {
  const page = await openPage({ "/": `<form action="/to">${html}<button>Send</button></form>`, "/to": "<p>Received</p>" });
  const refusal = await page.fill(bad, "Send");
  expect(page.site.saw("/to")).toHaveLength(0);
  if (refusal.ok) expect(codeOf(await page.read())).toBe("ok");
  expect(await page.fill(good, "Send")).toShow("Received");
});

test("a multipart form sends each entry as a part", async () => {
  const html = post(
    `<label>Title <input name="title"></label><input name="tag" value="a"><input name="tag" value="b">`,
    `enctype="multipart/form-data"`,
  );
  const page = await openPage({ "/": html, "/to": "<p>Received</p>" });
  expect(await page.fill({ Title: "naïve & co" }, "Send")).toShow("Received");
  const [{ headers, body }] = page.site.saw("/to");
  expect(headers["content-type"]).toMatch(/^multipart\/form-data; ?boundary=/);
  const entries = await new Response(body, { headers: { "content-type": headers["content-type"] } }).formData();
  expect([...entries]).toEqual([
    ["title", "naïve & co"],
    ["tag", "a"],
    ["tag", "b"],
  ]);
});

test("hidden fields are sent but not shown", async () => {
  const html = post(`<input type="hidden" name="token" value="ghost1"><input name="trap" value="ghost2" style="display:none">`);
  const page = await openPage({ "/": html, "/to": "<p>Received</p>" });
  expect(JSON.stringify(page.answer)).not.toContain("ghost");
  expect(controls(page.answer.markdown).map(({ kind }) => kind)).toEqual(["button"]);
  expect(await page.press("Send")).toShow("Received");
  const [{ headers, body }] = page.site.saw("/to");
  expect([headers["content-type"].split(";")[0], body]).toEqual(["application/x-www-form-urlencoded", "token=ghost1&trap=ghost2"]);
});

test("a password is sent but never shown", async () => {
  const page = await openPage({
    "/": post(`<label>Key <input type="password" name="k" value="ghost1"></label>`),
    "/to": "<p>Received</p>",
  });
  expect(controls(page.answer.markdown)[0]?.kind).toBe("password");
  expect(JSON.stringify(page.answer)).not.toContain("ghost");
  expect(JSON.stringify(await page.fill({ Key: "ghost2" }))).not.toContain("ghost");
  expect(JSON.stringify(await page.read({ field: 1 }))).not.toContain("ghost");
  expect(JSON.stringify(await page.read({ view: "full" }))).not.toContain("ghost");
  expect(await page.press("Send")).toShow("Received");
  expect(page.site.saw("/to")[0].body).toBe("k=ghost2");
});
