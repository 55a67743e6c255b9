// One example of the `todomvc` package, served as shipped.
import { npm } from "./build.mjs";
import { serve } from "./server.mjs";

export const example = (name) => () => serve({ files: { "/": npm(`todomvc/examples/${name}`) } });

const add = (title) => ({ fill: { "What needs to be done?": title }, enter: true });

export const addAndFilter = [
  { open: "/" },
  { notSee: "items left" },
  add("Buy milk"),
  add("Walk the dog"),
  { see: "2 items left" },
  { click: "Active" },
  { click: "Completed" },
  { notSee: "Buy milk" },
  { back: true },
  { see: "Buy milk" },
];

export const completeAndReload = [
  { open: "/" },
  add("Pay the rent"),
  { fill: { "Mark all as complete": true } },
  { see: "0 items left" },
  add("Call the bank"),
  { click: "Clear completed" },
  { notSee: "Pay the rent" },
  { pause: 800 }, // Knockout saves half a second after the last change
  { open: "/index.html" },
  { see: "Call the bank" },
  { see: "1 item left" },
];
