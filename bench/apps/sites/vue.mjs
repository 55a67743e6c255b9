// Hotel booking on Vue 3 and Vue Router: lazy routes, Suspense, CSS transitions, every kind of v-model.
import { readFileSync } from "node:fs";
import { bundle } from "../kit/build.mjs";
import { page } from "../kit/html.mjs";
import { json, serve } from "../kit/server.mjs";

const rooms = [
  { id: 1, name: "Attic single", beds: 1, price: 70 },
  { id: 2, name: "Garden double", beds: 2, price: 110 },
  { id: 3, name: "Captain suite", beds: 4, price: 420 },
];

const components = {
  name: "vue",
  async setup(build) {
    const { compileScript, compileTemplate, parse } = await import("vue/compiler-sfc");
    build.onLoad({ filter: /\.vue$/ }, ({ path }) => {
      const { descriptor } = parse(readFileSync(path, "utf8"), { filename: path });
      if (descriptor.scriptSetup) return { contents: compileScript(descriptor, { id: path, inlineTemplate: true, isProd: true }).content };
      return {
        contents: `${compileTemplate({ id: path, filename: path, source: descriptor.template.content, isProd: true }).code}\nexport default { render };`,
      };
    });
  },
};

const define = {
  "process.env.NODE_ENV": '"production"',
  __VUE_OPTIONS_API__: "true",
  __VUE_PROD_DEVTOOLS__: "false",
  __VUE_PROD_HYDRATION_MISMATCH_DETAILS__: "false",
};
const head = `<style>.fade-enter-active, .fade-leave-active { transition: opacity .2s } .fade-enter-from, .fade-leave-to { opacity: 0 }</style>
  <script type="module" src="/assets/main.js"></script>`;

export const start = async () =>
  serve({
    files: { "/assets/": await bundle("vue", "main.js", { plugins: [components], define }) },
    routes: {
      "GET /api/rooms": () => json(rooms),
      "GET /api/rooms/:id": ({ params }) => json(rooms[params.id - 1]),
      "POST /api/rooms/:id": ({ body }) =>
        json({
          receipt: `Booked for ${body.name} from ${body.arrival}, ${body.nights} nights, ${body.extras.join(" and ")}, paying ${body.pay}`,
        }),
      "GET *": () => page("Harbour Inn", head, `<div id="app"></div>`),
    },
  });

export const errands = {
  "filter, then a lazy route behind a transition": [
    { open: "/" },
    { see: "Rooms that fit: 3" },
    { fill: { Guests: "3 staying" } },
    { see: "Rooms that fit: 1" },
    { notSee: "Attic single" },
    { click: "Captain suite" },
    { see: "Captain suite sleeps 4" },
    { notSee: "Rooms that fit" },
    { back: true },
    { see: "Rooms that fit: 3" },
  ],
  "book from a deep link": [
    { open: "/rooms/3" },
    { fill: { "Lead guest": "Ada Lovelace", Arrival: "2031-05-04", Nights: "3", Parking: true, "Pay later": true } },
    { see: "Total £1,260.00" },
    { click: "Book" },
    { see: "Booked for Ada Lovelace from 2031-05-04, 3 nights, Parking, paying later" },
    { notSee: "Total £" },
  ],
};
