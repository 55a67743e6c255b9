import L from "leaflet";
import "leaflet/dist/leaflet.css";
import icon from "leaflet/dist/images/marker-icon.png";
import { save } from "./shared.js";

const piers = { "North Pier": [56.416, -5.475], "Railway Pier": [56.412, -5.477], "Kerrera Slip": [56.397, -5.512] };
const map = L.map("map").fitBounds(Object.values(piers), { padding: [60, 60] });
for (const [name, place] of Object.entries(piers)) {
  L.marker(place, { alt: name, icon: L.icon({ iconUrl: icon, iconSize: [25, 41] }) })
    .addTo(map)
    .bindPopup(`${name} has ${name.length} berths`);
}
map.on("zoomend", () => save(`zoom ${map.getZoom()}`));
