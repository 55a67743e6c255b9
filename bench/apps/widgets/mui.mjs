// Material UI: a date field of separate sections, a calendar, an autocomplete, a select and a slider.
import { widget } from "../kit/widget.mjs";

export const start = widget("mui.jsx", "Book a crossing", `<div id="root"></div>`);

export const errands = {
  "pick a day of next month": [
    { open: "/" },
    { click: "Choose date" },
    { click: "Next month" },
    { pause: 600 },
    { click: "17" },
    { click: "Book" },
    { see: "Saved: 2031-04-17," },
  ],
  "type a date": [{ open: "/" }, { fill: { Month: "11", Day: "24", Year: "2032" } }, { click: "Book" }, { see: "Saved: 2032-11-24," }],
  "autocomplete and select": [
    { open: "/" },
    { fill: { Port: "ler" } },
    { click: "Lerwick" },
    { click: "Cabin" },
    { click: "Sea view" },
    { click: "Book" },
    { see: "Lerwick, Sea view," },
  ],
  "set a slider": [{ open: "/" }, { fill: { Bags: "4" } }, { click: "Book" }, { see: "4 bags (end)" }],
};
