// FullCalendar: it places events by measuring cells, and finds the day under the pointer from their boxes.
import { widget } from "../kit/widget.mjs";

export const start = widget("fullcalendar.js", "Yard diary", `<div id="calendar"></div>`);

export const errands = {
  "open an event of next month": [
    { open: "/" },
    { see: "Hull survey" },
    { click: "Next month" },
    { click: "Fire drill" },
    { see: "Saved: Fire drill is on 2031-04-22 (end)" },
  ],
  "click a day": [{ open: "/" }, { clickText: "19" }, { see: "Saved: new event on 2031-03-19 (end)" }],
  "move an event": [{ open: "/" }, { drag: "Hull survey", to: "21" }, { see: "Saved: Hull survey moved to 2031-03-21 (end)" }],
};
