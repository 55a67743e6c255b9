import { expect, test } from "vitest";
import { openPage, redirect } from "../support.mjs";

const echo = ({ headers }) => `<p>Cookies: ${headers.cookie ?? "none"}.</p>`;
const setting = (...cookies) => ({ "/": redirect("/echo", 302, { "set-cookie": cookies }), "*": echo });

test("cookies are set on a redirect and kept", async () => {
  const page = await openPage(setting("id=7; HttpOnly"));
  expect(page.answer).toShow("Cookies: id=7.");
  expect(await page.call("web.open", { url: page.site.url("/later") })).toShow("Cookies: id=7.");
});

test("cookies obey path, expiry and host", async () => {
  const page = await openPage(setting("all=1; Path=/", "shop=2; Path=/shop", "old=3; Max-Age=0"));
  expect(page.answer).toShow("Cookies: all=1.");
  expect(await page.call("web.open", { url: page.site.url("/shop/cart") })).toShow("Cookies: shop=2; all=1.");
  expect(await page.call("web.open", { url: page.site.url("/echo", "localhost") })).toShow("Cookies: none.");
});
