import { Calendar } from "fullcalendar";
import dayGrid from "fullcalendar/daygrid";
import interaction from "fullcalendar/interaction";
import "fullcalendar/skeleton.css";
import classic from "fullcalendar/themes/classic";
import "fullcalendar/themes/classic/palette.css";
import "fullcalendar/themes/classic/theme.css";
import { $, save } from "./shared.js";

new Calendar($("calendar"), {
  plugins: [dayGrid, interaction, classic],
  initialDate: "2031-03-10",
  headerToolbar: { start: "title", end: "prev,next" },
  height: 560,
  editable: true,
  events: [
    { title: "Hull survey", date: "2031-03-12" },
    { title: "Fire drill", date: "2031-04-22" },
  ],
  eventClick: ({ event }) => save(`${event.title} is on ${event.startStr}`),
  eventDrop: ({ event }) => save(`${event.title} moved to ${event.startStr}`),
  dateClick: ({ dateStr }) => save(`new event on ${dateStr}`),
}).render();
