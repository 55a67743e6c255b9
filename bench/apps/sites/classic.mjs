// A council portal with no framework: a login, 303 redirects, cookies, a meta refresh, and a form in a frame from another origin.
import { randomUUID } from "node:crypto";
import { escapeHtml, page } from "../kit/html.mjs";
import { html, redirect, serve } from "../kit/server.mjs";

const layout = (title, body, head = "") =>
  page(title, head, `<header><a href="/">Borough services</a></header><main><h1>${title}</h1>${body}</main>`);
const members = (handler) => (call) =>
  call.cookies.login === call.state.token ? handler(call) : redirect(`/login?next=${encodeURIComponent(call.url.pathname)}`);

const login = (state, next, error = "") =>
  layout(
    "Sign in",
    `${error}<form method="post" action="/login?next=${encodeURIComponent(next)}"><input type="hidden" name="csrf" value="${state.csrf}">
    <table><tr><td><label for="u">Username</label><td><input id="u" name="user">
    <tr><td><label for="p">Password</label><td><input id="p" name="password" type="password"></table><input type="submit" value="Sign in"></form>`,
  );

const permit = `<form id="permit" method="post" action="/permit" enctype="multipart/form-data">
    <p><label>Registration <input name="plate"></label>
    <p><label for="zone">Zone</label> <select id="zone" name="zone"><optgroup label="Centre"><option value="A">Old town<option value="B">Station</optgroup></select>
    <fieldset><legend>Length</legend>
      <label><input type="radio" name="months" value="6" checked> Six months</label><label><input type="radio" name="months" value="12"> A year</label></fieldset>
    <label><input type="checkbox" name="days" value="weekdays" checked> Weekdays</label><label><input type="checkbox" name="days" value="weekends"> Weekends</label>
    <fieldset disabled><input type="hidden" name="days" value="holidays"></fieldset>
    <details><summary>Fees</summary><p>A year costs 96 pounds.</p></details>
  </form>
  <button form="permit" name="intent" value="draft">Save draft</button> <button form="permit" name="intent" value="apply">Apply</button>`;

export async function start() {
  const payments = await serve({
    routes: {
      "GET /": () =>
        page(
          "Pay",
          "",
          `<form method="post" action="/pay"><label>Voucher code <input name="voucher"></label> <button>Redeem</button></form>`,
        ),
      "POST /pay": ({ body }) => redirect(`/paid?voucher=${encodeURIComponent(body.voucher)}`),
      "GET /paid": ({ query }) =>
        page(
          "Paid",
          "",
          `<p data-voucher="${escapeHtml(query.voucher)}">Voucher accepted</p><script>parent.postMessage({ ...document.querySelector("p").dataset }, "*")</script>`,
        ),
    },
  });
  const portal = await serve({
    fresh: () => ({ csrf: randomUUID(), token: randomUUID() }),
    routes: {
      "GET /": () =>
        layout(
          "Welcome to the borough",
          `<ul><li><a href="/account">My account</a><li><a href="/permit">Parking permits</a><li><a href="/fine">Pay a fine</a></ul>`,
        ),
      "GET /login": ({ state, query }) => login(state, query.next ?? "/"),
      "POST /login": ({ state, body, query }) => {
        if (body.csrf !== state.csrf) return html(layout("Your form expired", ""), 403);
        if (body.user !== "ada" || body.password !== "p&ss wörd")
          return html(login(state, query.next, "<p>Wrong username or password</p>"), 401);
        return redirect(query.next, { "set-cookie": `login=${state.token}; Path=/; HttpOnly; SameSite=Lax` });
      },
      "GET /account": members(() =>
        layout("My account", `<p>Your bins go out on Tuesday.</p><form method="post" action="/logout"><button>Sign out</button></form>`),
      ),
      "POST /logout": () => redirect("/account", { "set-cookie": "login=; Path=/; Max-Age=0" }),
      "GET /permit": () => layout("Parking permits", permit),
      "POST /permit": ({ state, body, form }) => {
        state.permit = `${body.intent}: ${body.plate}, zone ${body.zone}, ${body.months} months, ${form.getAll("days").join(" and ")}.`;
        return redirect("/permit/wait");
      },
      "GET /permit/wait": () => layout("One moment", "", `<meta http-equiv="refresh" content="0; url=/permit/done">`),
      "GET /permit/done": ({ state }) => layout("Received", `<p>${escapeHtml(state.permit)}</p>`),
      "GET /fine": () =>
        layout(
          "Pay a fine",
          `<p id="balance">You owe 35 pounds</p><iframe title="Payment" src="${payments.url}"></iframe>
          <script>
            addEventListener("message", ({ origin, data }) => {
              if (origin === "${new URL(payments.url).origin}") balance.textContent = "Settled with " + data.voucher;
            });
          </script>`,
        ),
    },
  });
  return { url: portal.url, stop: () => Promise.all([portal.stop(), payments.stop()]) };
}

export const errands = {
  "sign in, return to the page asked for, sign out": [
    { open: "/" },
    { see: "Welcome to the borough" },
    { click: "My account" },
    { fill: { Username: "ada", Password: "wrong" }, enter: true },
    { see: "Wrong username or password" },
    { fill: { Username: "ada", Password: "p&ss wörd" } },
    { click: "Sign in" },
    { see: "Your bins go out on Tuesday" },
    { click: "Sign out" },
    { see: "Username" },
    { notSee: "Your bins go out" },
  ],
  "a multipart form with a button outside it": [
    { open: "/permit" },
    { notSee: "96 pounds" },
    { click: "Fees" },
    { see: "96 pounds" },
    { fill: { Registration: "KT19 XYZ", Zone: "Station", "A year": true, Weekdays: false, Weekends: true } },
    { click: "Apply" },
    { see: "apply: KT19 XYZ, zone B, 12 months, weekends." },
  ],
  "a form in a frame that reports to its parent": [
    { open: "/fine" },
    { fill: { "Voucher code": "SPRING-7" } },
    { click: "Redeem" },
    { see: "Voucher accepted" },
    { see: "Settled with SPRING-7" },
  ],
};
