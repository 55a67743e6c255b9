// AG Grid: it measures its box, draws only the rows and columns in view, and keeps them in the DOM in no fixed order.
import { widget } from "../kit/widget.mjs";

export const start = widget("ag-grid.js", "Parcels", `<div id="grid" style="height: 500px"></div>`);

export const errands = {
  "read a row": [{ open: "/" }, { see: "P-008" }, { see: "1459" }],
  "sort by a column": [{ open: "/" }, { notSee: "P-074" }, { click: "Grams" }, { see: "P-074" }],
  "reach row 400": [{ open: "/" }, { scroll: "down", until: "P-400" }, { see: "1163" }],
  "edit a cell": [
    { open: "/" },
    { doubleClick: "1274" },
    { fill: { "Input Editor": "990" }, enter: true },
    { see: "Saved: P-003 to Uig, 990 g (end)" },
  ],
  "pick a row with the keys": [
    { open: "/" },
    { clickText: "P-002" },
    { press: "ArrowDown ArrowDown Space" },
    { see: "Saved: picked P-004 (end)" },
  ],
};
