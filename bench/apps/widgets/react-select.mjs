// react-select: a box of tags that filters as one types, and a list whose input takes no text.
import { widget } from "../kit/widget.mjs";

export const start = widget("react-select.jsx", "Plan a voyage", `<div id="root"></div>`);

export const errands = {
  "add a tag and remove another": [
    { open: "/" },
    { fill: { "Ports of call": "ler" } },
    { click: "Lerwick" },
    { see: "Saved: Oban and Lerwick (end)" },
    { click: "Remove Oban" },
    { see: "Saved: Lerwick (end)" },
  ],
  "choose from a list that cannot be searched": [
    { open: "/" },
    { click: "Select..." },
    { click: "Clansman" },
    { see: "Saved: aboard Clansman (end)" },
  ],
  "choose with the keys": [
    { open: "/" },
    { press: "ArrowDown ArrowDown ArrowDown Enter", in: "Ship" },
    { see: "Saved: aboard Finlaggan (end)" },
  ],
};
