// An address book on htmx: active search, click to edit, out-of-band swaps, pushed history, polling.
import { npm } from "../kit/build.mjs";
import { each, escapeHtml, page } from "../kit/html.mjs";
import { html, serve } from "../kit/server.mjs";

const fresh = () => ({
  polls: 0,
  contacts: ["Alan Turing", "Alonzo Church", "Emmy Noether", "Kurt Godel"].map((name, id) => ({ id, name, city: "Princeton" })),
});
const rows = (contacts) =>
  each(
    contacts,
    ({
      id,
      name,
    }) => `<tr><td><a href="/contacts/${id}" hx-get="/contacts/${id}" hx-target="main" hx-swap="innerHTML" hx-push-url="true">${name}</a></td>
    <td><button hx-delete="/contacts/${id}" hx-confirm="Delete ${name}?">Delete</button></td></tr>`,
  );
const card = ({ id, name, city }) =>
  `<div hx-target="this" hx-swap="outerHTML"><p>${name} lives in ${escapeHtml(city)}</p><button hx-get="/contacts/${id}/edit">Edit</button></div>`;
const contact = ({ state, params }) => state.contacts.find(({ id }) => id === Number(params.id));
const onlyHtmx = (handler) => (call) => (call.req.headers["hx-request"] ? handler(call) : html("<h1>This is a fragment</h1>", 400));

export const start = () =>
  serve({
    fresh,
    files: { "/htmx/": npm("htmx.org/dist") },
    routes: {
      "GET /": ({ state }) =>
        page(
          "Contacts",
          `<script src="/htmx/htmx.min.js"></script>`,
          `<h1>Contacts</h1><main>
          <p id="count" hx-get="/count" hx-trigger="load"></p>
          <input type="search" name="q" placeholder="Search contacts" hx-post="/search" hx-trigger="input changed delay:300ms" hx-target="tbody">
          <table><thead><tr><th>Name<th></thead><tbody hx-target="closest tr" hx-swap="outerHTML swap:100ms">${rows(state.contacts)}</tbody></table>
          <button hx-post="/archive" hx-swap="outerHTML">Archive all</button></main>`,
        ),
      "GET /count": onlyHtmx(({ state }) => `${state.contacts.length} people`),
      "POST /search": onlyHtmx(
        ({ state, body }) =>
          `${rows(state.contacts.filter(({ name }) => name.includes(body.q)))}<tr><td>End of results for ${escapeHtml(body.q)}</td></tr>`,
      ),
      "GET /contacts/:id": onlyHtmx((call) => card(contact(call))),
      "GET /contacts/:id/edit": onlyHtmx(
        (call) =>
          `<form hx-put="/contacts/${call.params.id}" hx-swap="outerHTML"><label>City <input name="city" value="${escapeHtml(contact(call).city)}"></label><button>Save</button></form>`,
      ),
      "PUT /contacts/:id": onlyHtmx((call) => card(Object.assign(contact(call), { city: call.body.city }))),
      "DELETE /contacts/:id": onlyHtmx((call) => {
        call.state.contacts.splice(call.state.contacts.indexOf(contact(call)), 1);
        return `<p id="count" hx-swap-oob="true">${call.state.contacts.length} people</p>`;
      }),
      "POST /archive": onlyHtmx(() => `<p hx-get="/archive" hx-trigger="every 600ms">Archiving</p>`),
      // 286 tells htmx to stop polling.
      "GET /archive": onlyHtmx(({ state }) =>
        ++state.polls < 3 ? `Step ${state.polls} of 3` : html(`Archived ${state.contacts.length} contacts`, 286),
      ),
    },
  });

export const errands = {
  "search as you type, then delete": [
    { open: "/" },
    { see: "4 people" },
    { fill: { "Search contacts": "Al" } },
    { see: "End of results for Al" },
    { notSee: "Emmy Noether" },
    { click: "Delete", nth: 1 },
    { see: "3 people" },
    { notSee: "Alonzo Church" },
    { see: "Alan Turing" },
  ],
  "edit in place, then restore history": [
    { open: "/" },
    { click: "Emmy Noether" },
    { click: "Edit" },
    { fill: { City: "Göttingen" }, enter: true },
    { see: "Emmy Noether lives in Göttingen" },
    { back: true },
    { see: "Kurt Godel" },
  ],
  "poll until a job ends": [{ open: "/" }, { click: "Archive all" }, { see: "Archived 4 contacts", within: 10_000 }],
};
