// Leaflet, with markers and no tiles.
import { widget } from "../kit/widget.mjs";

export const start = widget("leaflet.js", "Piers", `<div id="map" style="height: 400px"></div>`);

export const errands = {
  "open a marker, and zoom": [
    { open: "/" },
    { click: "Kerrera Slip" },
    { see: "Kerrera Slip has 12 berths" },
    { click: "Zoom in" },
    { see: "Saved: zoom 14 (end)" },
  ],
};
