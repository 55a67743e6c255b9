// Account settings on Shoelace and Lit: shadow DOM, slots, adopted style sheets, components loaded on demand.
import { bundle, npm } from "../kit/build.mjs";
import { escapeHtml, page } from "../kit/html.mjs";
import { json, serve } from "../kit/server.mjs";

const head = `<link rel="stylesheet" href="/shoelace/themes/light.css"><style>:not(:defined) { visibility: hidden }</style>
  <script type="module" src="/shoelace/shoelace-autoloader.js"></script><script type="module" src="/assets/team-list.js"></script>`;

const settings = `<h1>Settings</h1>
  <sl-tab-group>
    <sl-tab slot="nav" panel="profile">Profile</sl-tab><sl-tab slot="nav" panel="team">Team</sl-tab><sl-tab slot="nav" panel="billing">Billing</sl-tab>
    <sl-tab-panel name="profile">
      <form method="post" action="/profile">
        <sl-input name="name" label="Display name" help-text="Shown beside your comments" required></sl-input>
        <sl-textarea name="bio" label="About you"></sl-textarea>
        <sl-checkbox name="digest" value="weekly">Weekly digest</sl-checkbox>
        <sl-button type="submit" variant="primary">Save profile</sl-button>
      </form>
    </sl-tab-panel>
    <sl-tab-panel name="team"><team-list><span slot="heading">Platform</span><span>Assigned to no slot</span></team-list></sl-tab-panel>
    <sl-tab-panel name="billing">
      <sl-details summary="When am I charged?"><p>On the first working day of the month.</p></sl-details>
      <sl-button id="cancel">Cancel plan</sl-button>
      <sl-alert id="done"></sl-alert>
    </sl-tab-panel>
  </sl-tab-group>
  <sl-dialog label="Leaving already?"><p>Your projects become read-only.</p><sl-button slot="footer" id="confirm">Yes, cancel</sl-button></sl-dialog>
  <script type="module">
    const $ = (selector) => document.querySelector(selector);
    $("#cancel").addEventListener("click", () => $("sl-dialog").show());
    $("#confirm").addEventListener("click", async () => {
      await $("sl-dialog").hide();
      $("#done").textContent = await (await fetch("/api/cancel", { method: "POST" })).json();
      $("#done").show();
    });
  </script>`;

export const start = async () =>
  serve({
    fresh: () => ({
      team: [
        { name: "Ken", note: "on call this week" },
        { name: "Radia", note: "owns the network" },
        { name: "Barbara", note: "away until June" },
      ],
    }),
    files: { "/shoelace/": npm("@shoelace-style/shoelace/cdn"), "/assets/": await bundle("shoelace", "team-list.js") },
    routes: {
      "GET /": () => page("Settings", head, settings),
      "POST /profile": ({ body }) => page("Saved", "", `<p>${escapeHtml(`Saved ${body.name} (${body.bio}), digest ${body.digest}`)}</p>`),
      "GET /api/team": ({ state }) => json(state.team),
      "DELETE /api/team": ({ state, query }) => json((state.team = state.team.filter(({ name }) => name !== query.name))),
      "POST /api/cancel": () => json("Your plan ends on 30 April"),
    },
  });

export const errands = {
  "submit fields that live in shadow roots": [
    { open: "/" },
    { see: "Shown beside your comments" },
    { fill: { "Display name": "Hedy", "About you": "Inventor", "Weekly digest": true } },
    { click: "Save profile" },
    { see: "Saved Hedy (Inventor), digest weekly" },
  ],
  "a Lit element with slots and scoped styles": [
    { open: "/" },
    { notSee: "has 3 members" },
    { click: "Team" },
    { see: "has 3 members" },
    { notSee: "Assigned to no slot" },
    { notSee: "owns the network" },
    { click: "Show notes" },
    { see: "owns the network" },
    { click: "Remove Ken" },
    { see: "has 2 members" },
  ],
  "animated details and dialog": [
    { open: "/" },
    { click: "Billing" },
    { notSee: "first working day" },
    { click: "When am I charged?" },
    { see: "first working day" },
    { notSee: "become read-only" },
    { click: "Cancel plan" },
    { click: "Yes, cancel" },
    { see: "Your plan ends on 30 April" },
  ],
};
