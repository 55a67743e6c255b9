// sql.js: SQLite compiled to WebAssembly.
import { npm } from "../kit/build.mjs";
import { widget } from "../kit/widget.mjs";

const body = `<script src="/sql/sql-wasm.js"></script><p id="state">Loading</p><label>Query <input id="query"></label> <button id="run" disabled>Run</button>`;

export const start = widget("sqljs.js", "Parcel database", body, { files: { "/sql/": npm("sql.js/dist") } });

export const errands = {
  "run a query": [
    { open: "/" },
    { see: "The database is ready" },
    { fill: { Query: "select count(*) from parcels where port = 'Uig'" } },
    { click: "Run" },
    { see: "Saved: 72 (end)" },
  ],
};
