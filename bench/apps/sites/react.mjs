// Invoicing on React 19, React Router's data routers and Radix, whose controls answer to pointer and mouse presses.
import { bundle } from "../kit/build.mjs";
import { page } from "../kit/html.mjs";
import { json, serve } from "../kit/server.mjs";

const style = `<style>
  .panel { background: white; border: 1px solid; padding: 8px } .box { width: 24px; height: 24px }
  .overlay { position: fixed; inset: 0; background: #0006 } .dialog { position: fixed; top: 20%; left: 30% }
  .dialog[data-state=closed] { animation: leave 150ms } @keyframes leave { to { opacity: 0 } }
</style>`;

const fresh = () => ({
  invoices: [
    { id: 1, customer: "Globex", amount: 1200, terms: "net-30", status: "sent", history: "Opened twice by the customer" },
    { id: 2, customer: "Initech", amount: 450, terms: "net-14", status: "overdue", history: "Reminder sent on 3 March" },
    { id: 3, customer: "Umbrella", amount: 9800, terms: "net-60", status: "sent", history: "Never opened" },
  ],
});

export const start = async () =>
  serve({
    fresh,
    files: { "/assets/": await bundle("react", "main.jsx", { jsx: "automatic" }) },
    routes: {
      "GET /api/invoices": ({ state }) => json(state.invoices),
      "GET /api/invoices/:id": ({ state, params }) => json(state.invoices[params.id - 1]),
      "POST /api/invoices/:id": ({ state, params, body }) => json(Object.assign(state.invoices[params.id - 1], body)),
      "POST /api/invoices": ({ state, body }) =>
        body.amount
          ? json({ id: state.invoices.push({ ...body, id: state.invoices.length + 1, status: "draft" }) })
          : json({ error: `${body.customer} needs an amount` }, 422),
      "GET *": () => page("Invoices", `${style}<script type="module" src="/assets/main.js"></script>`, `<div id="root"></div>`),
    },
  });

export const errands = {
  "filter, route, switch tab, go back": [
    { open: "/" },
    { see: "Showing 3 of 3" },
    { fill: { "Filter by customer": "ini" } },
    { see: "Showing 1 of 3" },
    { click: "Initech" },
    { see: "450 due on terms net-14" },
    { click: "History" },
    { see: "Reminder sent on 3 March" },
    { notSee: "450 due" },
    { back: true },
    { see: "Showing 3 of 3" },
  ],
  "controlled form with a custom select": [
    { open: "/new" },
    { fill: { Customer: "Hooli" }, enter: true },
    { see: "HOOLI needs an amount" },
    { fill: { Amount: "$2,500", "Send reminders": true } },
    { click: "Payment terms" },
    { click: "60 days" },
    { click: "Create" },
    { see: "Invoice 4 for HOOLI" },
    { see: "2500 due on terms net-60, with reminders" },
  ],
  "menu, then a dialog that animates out": [
    { open: "/invoices/1" },
    { click: "Actions" },
    { click: "Mark as paid" },
    { see: "Status: paid in full" },
    { click: "Void invoice" },
    { see: "This cannot be undone" },
    { fill: { Reason: "sent twice" } },
    { click: "Confirm" },
    { see: "Status: void (sent twice)" },
    { notSee: "This cannot be undone" },
  ],
};
