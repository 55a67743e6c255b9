// dnd kit: dragging by pointer events or by keys, both of which compare the boxes of the items.
import { widget } from "../kit/widget.mjs";

export const start = widget("dnd-kit.jsx", "Order of calls", `<div id="root"></div>`);

export const errands = {
  "reorder with the pointer": [{ open: "/" }, { drag: "Barra", to: "Coll" }, { see: "Saved: Oban, Barra, Coll, Tiree (end)" }],
  "reorder with the keys": [
    { open: "/" },
    { press: "Space", in: "Oban" },
    { press: "ArrowDown" },
    { press: "ArrowDown" },
    { press: "Space" },
    { see: "Saved: Coll, Tiree, Oban, Barra (end)" },
  ],
};
