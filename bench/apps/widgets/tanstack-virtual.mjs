// TanStack Virtual: a list of 500 rows that draws those in view.
import { widget } from "../kit/widget.mjs";

export const start = widget("tanstack-virtual.jsx", "Parcels", `<div id="root"></div>`);

export const errands = {
  "act on a row in view": [{ open: "/" }, { click: "Hold 9" }, { see: "Saved: held P-009 (end)" }],
  "act on row 400": [{ open: "/" }, { scroll: "down", until: "P-400" }, { click: "Hold 400" }, { see: "Saved: held P-400 (end)" }],
  "to the end and back": [
    { open: "/" },
    { scroll: "end", in: "P-003" },
    { see: "P-500 for Uig" },
    { scroll: "top", in: "P-500" },
    { see: "P-001 for Oban" },
    { notSee: "P-500" },
  ],
};
