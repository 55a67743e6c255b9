// A stock room on jQuery: a DataTable paged by the server, and a Select2 that searches it.
import { npm } from "../kit/build.mjs";
import { escapeHtml, page } from "../kit/html.mjs";
import { json, serve } from "../kit/server.mjs";

const parts = ["Bolt", "Gasket", "Hinge", "Rivet", "Washer"].flatMap((kind) => Array.from({ length: 12 }, (_, n) => `${kind} M${n + 10}`));
const head = `<link rel="stylesheet" href="/select2/css/select2.min.css">
  <script src="/jquery/jquery.min.js"></script><script src="/select2/js/select2.min.js"></script><script src="/datatables/dataTables.min.js"></script>`;

const stock = `<h1>Stock</h1><a href="/order">Order parts</a>
  <table id="stock"><thead><tr><th>Part</th><th>Bin</th></tr></thead></table>
  <p id="picked" style="display: none"></p>
  <script>
    $(function () {
      $("#stock").DataTable({
        serverSide: true, ordering: false, ajax: "/api/stock",
        columns: [{ data: "name", render: (name) => '<a href="#" class="part">' + name + "</a>" }, { data: "bin" }],
      });
      $("#stock").on("click", "a.part", function () {
        $.getJSON("/api/count", { name: $(this).text() }, (text) => $("#picked").text(text).slideDown(200));
        return false;
      });
    });
  </script>`;

const order = `<h1>Order parts</h1>
  <form><select name="part" style="width: 300px"></select> <label>Quantity <input name="quantity"></label> <button>Send order</button></form>
  <script>
    $("select").select2({ placeholder: "Choose a part", minimumInputLength: 2, ajax: { url: "/api/parts", delay: 250 } });
    $("form").on("submit", function (event) {
      event.preventDefault();
      $.post("/api/orders", $(this).serialize()).done((reply) => $(this).fadeOut(200, () => $("body").append(reply)));
    });
  </script>`;

const matching = (term = "") => parts.filter((name) => name.toLowerCase().includes(term.toLowerCase()));

export const start = () =>
  serve({
    files: { "/jquery/": npm("jquery/dist"), "/select2/": npm("select2/dist"), "/datatables/": npm("datatables.net/js") },
    routes: {
      "GET /": () => page("Stock", head, stock),
      "GET /order": () => page("Order parts", head, order),
      "GET /api/stock": ({ query }) => {
        const found = matching(query["search[value]"]);
        const data = found
          .slice(Number(query.start))
          .slice(0, Number(query.length))
          .map((name) => ({ name, bin: parts.indexOf(name) + 100 }));
        return json({ draw: Number(query.draw), recordsTotal: parts.length, recordsFiltered: found.length, data });
      },
      "GET /api/count": ({ query }) => json(`${parts.indexOf(query.name) * 3} of ${query.name} in stock`),
      "GET /api/parts": ({ query }) => json({ results: matching(query.term).map((text) => ({ id: `P${parts.indexOf(text)}`, text })) }),
      // jQuery runs the script of a fragment that it inserts.
      "POST /api/orders": ({ body }) =>
        `<p id="reply">Ordered ${escapeHtml(body.quantity)} of ${escapeHtml(body.part)}</p><script>$("#reply").append(", due Monday")</script>`,
    },
  });

export const errands = {
  "page and search a DataTable": [
    { open: "/" },
    { see: "Showing 1 to 10 of 60 entries" },
    { click: "Next" },
    { see: "Showing 11 to 20 of 60 entries" },
    { fill: { Search: "rivet" } },
    { see: "Showing 1 to 10 of 12 entries" },
    { click: "Rivet M14" },
    { see: "120 of Rivet M14 in stock" },
  ],
  "pick from a remote Select2": [
    { open: "/order" },
    { click: "Choose a part" },
    { fill: { Search: "hinge" } },
    { click: "Hinge M12" },
    { fill: { Quantity: "40" }, enter: true },
    { see: "Ordered 40 of P26, due Monday" },
    { notSee: "Send order" },
  ],
};
