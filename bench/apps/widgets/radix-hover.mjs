// Radix, placed by Floating UI: what opens under a resting pointer or a right click, and a slider that is no input.
import { widget } from "../kit/widget.mjs";

export const start = widget("radix-hover.jsx", "Harbour office", `<div id="root"></div>`);

export const errands = {
  "a menu that opens under the pointer": [{ open: "/" }, { hover: "Reports" }, { click: "Fuel used" }, { see: "Saved: fuel report (end)" }],
  "a tooltip": [{ open: "/" }, { notSee: "Two pounds a metre" }, { hover: "Harbour dues" }, { see: "Two pounds a metre" }],
  "a button in a hover card": [{ open: "/" }, { hover: "Morag Bain" }, { click: "Page her" }, { see: "Saved: paged the master (end)" }],
  "a context menu": [{ open: "/" }, { rightClick: "manifest.csv" }, { click: "Archive" }, { see: "Saved: archived the manifest (end)" }],
  "a slider": [{ open: "/" }, { press: "ArrowRight ArrowRight ArrowRight", in: "Speed" }, { see: "Saved: 15 knots (end)" }],
};
