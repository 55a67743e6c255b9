// A tracker's script is never fetched. A page that waits for it must go on all the same.
import { expect, test } from "vitest";
import { openPage } from "../support.mjs";

const TAGS = `<script async src="https://www.googletagmanager.com/gtag/js?id=A"></script><script async src="https://www.googletagmanager.com/gtm.js?id=B"></script>
  <script>dataLayer = []; function gtag() { dataLayer.push(arguments) }</script>`;
const ANALYTICS = `<script>GoogleAnalyticsObject = "ga"; ga = function () { (ga.q ||= []).push(arguments) }</script>
  <script async src="https://www.google-analytics.com/analytics.js"></script>`;

test.each([
  [TAGS, `gtag('event', 'conversion', { event_callback: go })`],
  [TAGS, `dataLayer.push({ event: 'click', eventCallback: go })`],
  [ANALYTICS, `ga('send', 'event', 'link', { hitCallback: go })`],
])("a link that waits to be counted goes on, once: %#", async (scripts, count) => {
  const page = await openPage({
    "/": `${scripts}<script>go = () => out.append("Went")</script><a href="/buy" onclick="${count}; return false">Buy</a><p id="out"></p>`,
  });
  expect(await page.follow("Buy")).toMatchObject({ markdown: "[Buy][1]\n\nWent", notes: [] });
});
