import { buildApp } from "./build-app.mjs";
import { page, starter, times, words } from "./parts.mjs";

const KINDS = ["Rope", "Lantern", "Anchor", "Compass"];

const product = (id) => ({ id, name: `${KINDS[id % KINDS.length]} ${id}`, summary: words(8, id), price: 100 + ((id * 53) % 900) });

export function react(scale) {
  const products = times(100 * scale, product);
  const files = {
    "/app.js": buildApp("shop.jsx"),
    "/products.json": JSON.stringify(products),
    "/index.html": page("Chandlery", `<div id="root"></div>`, `<script defer src="/app.js"></script>`),
  };
  const steps = [
    { open: "/", expect: [`Showing ${products.length} products`, products.at(-1).name] },
    { fill: { "Name contains": "Lantern" }, press: "Filter", expect: [`Showing ${products.length / KINDS.length} products`] },
  ];
  return { steps, start: starter(files) };
}
