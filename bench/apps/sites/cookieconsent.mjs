// A newspaper behind vanilla-cookieconsent: a banner, a preferences dialog, and a script held back until consent.
import { npm } from "../kit/build.mjs";
import { escapeHtml, page } from "../kit/html.mjs";
import { serve } from "../kit/server.mjs";

const config = {
  hideFromBots: false,
  categories: { necessary: { enabled: true, readOnly: true }, embeds: {}, analytics: {} },
  language: {
    default: "en",
    translations: {
      en: {
        consentModal: {
          title: "We use cookies",
          description: "They pay for our reporting.",
          acceptAllBtn: "Accept all",
          acceptNecessaryBtn: "Reject all",
          showPreferencesBtn: "Manage preferences",
        },
        preferencesModal: {
          title: "Your privacy choices",
          savePreferencesBtn: "Save my choices",
          closeIconLabel: "Close",
          sections: [
            { title: "Embedded content", linkedCategory: "embeds" },
            { title: "Audience figures", linkedCategory: "analytics" },
          ],
        },
      },
    },
  },
};

const layout = (body) =>
  page(
    "The Courier",
    `<link rel="stylesheet" href="/consent/cookieconsent.css">`,
    `<main>${body}</main>
    <script type="module">import "/consent/cookieconsent.umd.js"; CookieConsent.run(${JSON.stringify(config)});</script>`,
  );

export const start = () =>
  serve({
    files: { "/consent/": npm("vanilla-cookieconsent/dist") },
    routes: {
      "GET /": () =>
        layout(`<h1>Bridge reopens after two years</h1><p>Traffic crossed the estuary again on Monday.</p><p id="embed">The tide table needs your consent.</p>
          <a href="/privacy">What we know about you</a><script type="text/plain" data-category="embeds" data-src="/tides.js"></script>`),
      "GET /tides.js": () => ({
        status: 200,
        headers: { "content-type": "text/javascript" },
        body: `document.getElementById("embed").textContent = "High tide is at 14:52";`,
      }),
      "GET /privacy": ({ cookies }) => {
        const categories = cookies.cc_cookie ? JSON.parse(decodeURIComponent(cookies.cc_cookie)).categories : [];
        return layout(`<p>You allowed: ${escapeHtml(categories.sort().join(", "))}.</p>`);
      },
    },
  });

export const errands = {
  "accept, and the held script runs": [
    { open: "/" },
    { see: "They pay for our reporting" },
    { notSee: "High tide" },
    { click: "Accept all" },
    { see: "High tide is at 14:52" },
    { notSee: "They pay for our reporting" },
  ],
  "choose one category, and the server gets the cookie": [
    { open: "/" },
    { notSee: "Your privacy choices" },
    { click: "Manage preferences" },
    { fill: { "Audience figures": true } },
    { click: "Save my choices" },
    { notSee: "High tide" },
    { click: "What we know about you" },
    { see: "You allowed: analytics, necessary." },
    { notSee: "They pay for our reporting" },
  ],
};
