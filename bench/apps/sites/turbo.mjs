// A help desk in the manner of Rails: Turbo Drive, Frames and Streams, and Stimulus, loaded by an import map.
import { randomUUID } from "node:crypto";
import { WebSocketServer } from "ws";
import { npm, own } from "../kit/build.mjs";
import { each, escapeHtml, page } from "../kit/html.mjs";
import { html, redirect, serve } from "../kit/server.mjs";

const imports = {
  application: "/js/application.js",
  "@hotwired/turbo": "/turbo/turbo.es2017-esm.js",
  "@hotwired/stimulus": "/stimulus/stimulus.js",
  "controllers/counter": "/js/controllers/counter.js",
  "controllers/autosubmit": "/js/controllers/autosubmit.js",
};

const fresh = () => ({
  csrf: randomUUID(),
  sockets: new Set(),
  tickets: [
    { id: 1, subject: "Printer jams", owner: "Grace", replies: [] },
    { id: 2, subject: "VPN drops hourly", owner: "Linus", replies: [] },
  ],
});

// The token is in no form: only Turbo, reading the cookie that csrf-param names, can send it.
function layout({ req, state }, title, body, status = 200) {
  const head = `<meta name="csrf-param" content="csrf_token"><meta name="turbo-prefetch" content="false">
    <script type="importmap">${JSON.stringify({ imports })}</script>
    <link rel="modulepreload" href="${imports["@hotwired/turbo"]}"><script type="module">import "application"</script>`;
  const flash = state.flash ? `<p role="status">${escapeHtml(state.flash)}</p>` : "";
  state.flash = "";
  const via = req.headers["x-turbo-request-id"] ? "Turbo Drive" : "a full load";
  const content = `<nav><a href="/">Tickets</a> <a href="/tickets/new">New ticket</a> <a href="/export">Export</a></nav>
    <main>${flash}<h1>${escapeHtml(title)}</h1>${body}</main><footer>Reached by ${via}</footer>`;
  return html(page(title, head, content), status, { "set-cookie": `csrf_token=${state.csrf}; Path=/; SameSite=Lax` });
}

const guarded = (handler) => (call) =>
  call.req.headers["x-csrf-token"] === call.state.csrf ? handler(call) : html("<h1>Invalid authenticity token</h1>", 403);
const ticket = ({ state, params }) => state.tickets.find(({ id }) => id === Number(params.id));
const stream = (action, target, content) =>
  `<turbo-stream action="${action}" target="${target}"><template>${content}</template></turbo-stream>`;
const ownerFrame = ({ id, owner }) =>
  `<turbo-frame id="owner"><p>Assigned to ${escapeHtml(owner)}</p><a href="/tickets/${id}/owner">Reassign</a></turbo-frame>`;

const ticketForm = (values = {}, error = "") => `${error && `<p role="alert">${error}</p>`}
  <form method="post" action="/tickets" data-controller="counter" data-counter-limit-value="200">
    <p><label for="subject">Subject</label> <input id="subject" name="subject" value="${escapeHtml(values.subject)}"></p>
    <p><label for="details">Details</label>
      <textarea id="details" name="details" data-counter-target="field" data-action="counter#update">${escapeHtml(values.details)}</textarea></p>
    <p data-counter-target="output"></p>
    <input type="submit" name="commit" value="Create ticket">
  </form>`;

export function start() {
  const cable = new WebSocketServer({ noServer: true });
  return serve({
    fresh,
    files: { "/js/": own("turbo"), "/turbo/": npm("@hotwired/turbo/dist"), "/stimulus/": npm("@hotwired/stimulus/dist") },
    upgrade: ({ req, socket, head, state }) =>
      state ? cable.handleUpgrade(req, socket, head, (ws) => state.sockets.add(ws.on("error", () => {}))) : socket.destroy(),
    routes: {
      "GET /": (call) => {
        const found = call.state.tickets.filter(({ subject }) => subject.toLowerCase().includes(call.query.q?.toLowerCase() ?? ""));
        return layout(
          call,
          "Tickets",
          `
          <form action="/" data-turbo-frame="list" data-controller="autosubmit" data-action="input->autosubmit#submit">
            <label>Filter <input type="search" name="q"></label></form>
          <turbo-frame id="list" target="_top"><p>${found.length} matching</p>
            <ul>${each(found, ({ id, subject }) => `<li><a href="/tickets/${id}">${escapeHtml(subject)}</a></li>`)}</ul></turbo-frame>
          <turbo-frame id="stats" src="/stats" loading="lazy">Loading the queue</turbo-frame>`,
        );
      },
      "GET /stats": ({ state }) => `<turbo-frame id="stats">${state.tickets.length} tickets are open</turbo-frame>`,
      "GET /tickets/new": (call) => layout(call, "New ticket", ticketForm()),
      "POST /tickets": guarded((call) => {
        const { state, body } = call;
        if (body.subject.length < 5) return layout(call, "New ticket", ticketForm(body, "Subject is too short"), 422);
        const id = state.tickets.push({ id: state.tickets.length + 1, subject: body.subject, owner: "nobody", replies: [] });
        state.flash = `${body.commit}: saved as number ${id} with "${body.details}"`;
        return redirect(`/tickets/${id}`);
      }),
      "GET /tickets/:id": (call) => {
        const { id, subject } = ticket(call);
        return layout(
          call,
          subject,
          `${ownerFrame(ticket(call))}
          <turbo-stream-source src="ws://${call.req.headers.host}/cable"></turbo-stream-source>
          <ul id="replies"></ul><p id="tally">No replies</p>
          <form method="post" action="/tickets/${id}/replies"><label>Your reply <input name="text"></label> <button>Send</button></form>
          <a href="/tickets/${id}" data-turbo-method="delete" data-turbo-confirm="Are you sure?">Delete ticket</a>`,
        );
      },
      "GET /tickets/:id/owner": (call) =>
        layout(
          call,
          "Outside the frame",
          `<turbo-frame id="owner"><form method="post" action="/tickets/${call.params.id}/owner">
          <label for="who">Owner</label> <select id="who" name="owner"><option>Grace<option>Linus<option>Margaret</select> <button>Save</button></form></turbo-frame>`,
        ),
      "POST /tickets/:id/owner": guarded((call) => ((ticket(call).owner = call.body.owner), redirect(`/tickets/${call.params.id}`))),
      "POST /tickets/:id/replies": guarded((call) => {
        const count = ticket(call).replies.push(call.body.text);
        const later = stream("append", "replies", `<li>Support read "${escapeHtml(call.body.text)}"</li>`);
        setTimeout(() => call.state.sockets.forEach((ws) => ws.send(later)), 1500).unref();
        const now =
          stream("append", "replies", `<li>You wrote: ${escapeHtml(call.body.text)}</li>`) + stream("update", "tally", `Replies: ${count}`);
        return html(now, 200, { "content-type": "text/vnd.turbo-stream.html" });
      }),
      "DELETE /tickets/:id": guarded((call) => {
        const gone = ticket(call);
        call.state.tickets = call.state.tickets.filter((other) => other !== gone);
        call.state.flash = `Deleted number ${gone.id}`;
        return redirect("/");
      }),
      "GET /export": (call) =>
        layout(call, "Export", `<turbo-stream-source src="/export/events"></turbo-stream-source><p id="progress">Waiting</p>`),
      "GET /export/events": ({ res, state }) => {
        res.writeHead(200, { "content-type": "text/event-stream" }).write(`data: ${stream("update", "progress", "Exporting")}\n\n`);
        setTimeout(() => res.write(`data: ${stream("update", "progress", `Exported ${state.tickets.length} tickets`)}\n\n`), 1500).unref();
      },
    },
  });
}

export const errands = {
  "Drive visit, back, confirmed delete": [
    { open: "/" },
    { see: "2 tickets are open" },
    { click: "Printer jams" },
    { see: "Reached by Turbo Drive" },
    { back: true },
    { click: "VPN drops hourly" },
    { click: "Delete ticket" },
    { see: "Deleted number 2" },
    { notSee: "VPN drops hourly" },
  ],
  "422, then a redirect, with the CSRF cookie": [
    { open: "/tickets/new" },
    { fill: { Subject: "Hi", Details: "Screen flickers" } },
    { see: "185 characters left" },
    { click: "Create ticket" },
    { see: "Subject is too short" },
    { fill: { Subject: "Broken monitor" }, enter: true },
    { see: 'Create ticket: saved as number 3 with "Screen flickers"' },
  ],
  "filter and edit inside Frames": [
    { open: "/" },
    { fill: { Filter: "vpn" } },
    { see: "1 matching" },
    { notSee: "Printer jams" },
    { click: "VPN drops hourly" },
    { click: "Reassign" },
    { notSee: "Outside the frame" },
    { fill: { Owner: "Margaret" } },
    { click: "Save" },
    { see: "Assigned to Margaret" },
  ],
  "Streams by response and by WebSocket": [
    { open: "/tickets/1" },
    { fill: { "Your reply": "Still broken" } },
    { click: "Send" },
    { see: "You wrote: Still broken" },
    { see: "Replies: 1" },
    { see: 'Support read "Still broken"', within: 8000 },
  ],
  "Streams by server-sent events": [{ open: "/" }, { click: "Export" }, { see: "Exported 2 tickets", within: 8000 }],
};
