// A takeaway on Svelte 5: runes, delegated events, transitions on the Web Animations API, a native dialog.
import { readFileSync } from "node:fs";
import { bundle } from "../kit/build.mjs";
import { page } from "../kit/html.mjs";
import { json, serve } from "../kit/server.mjs";

const components = {
  name: "svelte",
  async setup(build) {
    const { compile } = await import("svelte/compiler");
    build.onLoad({ filter: /\.svelte$/ }, ({ path }) => ({ contents: compile(readFileSync(path, "utf8"), { filename: path }).js.code }));
  },
};

export const start = async () =>
  serve({
    files: { "/assets/": await bundle("svelte", "main.js", { plugins: [components], conditions: ["production"] }) },
    routes: {
      "GET /": () => page("Noodle bar", `<script type="module" src="/assets/main.js"></script>`, ""),
      "GET /api/menu": () =>
        json([
          { name: "ramen", price: 12 },
          { name: "udon", price: 9 },
          { name: "soba", price: 10 },
        ]),
      "POST /api/orders": ({ body }) => json({ receipt: `Order 58: ${body.dishes.join(" and ")} to ${body.address}` }),
    },
  });

export const errands = {
  "add and remove, with transitions": [
    { open: "/" },
    { see: "12 coins" },
    { click: "Add ramen" },
    { click: "Add udon" },
    { see: "2 in the basket, 21 to pay" },
    { click: "Remove", nth: 1 },
    { see: "1 in the basket, 12 to pay" },
    { notSee: "One bowl of udon" },
  ],
  "check out through a native dialog": [
    { open: "/" },
    { click: "Add soba" },
    { notSee: "Where shall we bring it" },
    { click: "Check out" },
    { see: "Where shall we bring it" },
    { fill: { Address: "4 Mill Lane" }, enter: true },
    { see: "Order 58: soba to 4 Mill Lane" },
    { notSee: "Where shall we bring it" },
  ],
};
