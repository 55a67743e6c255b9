// SortableJS: HTML drag and drop, with the place of the drop worked out from boxes.
import { widget } from "../kit/widget.mjs";

const list = (id, jobs) =>
  `<ul id="${id}">${Object.entries(jobs)
    .map(([key, job]) => `<li data-id="${key}" style="padding: 12px">${job}</li>`)
    .join("")}</ul>`;

export const start = widget(
  "sortable.js",
  "Jobs",
  `<h2>To do</h2>${list("todo", { a: "Paint the hull", b: "Grease the winch", c: "Test the horn" })}<h2>Done</h2>${list("done", { d: "Swab the deck" })}`,
);

export const errands = {
  "reorder a list": [{ open: "/" }, { drag: "Test the horn", to: "Paint the hull" }, { see: "Saved: cab / d (end)" }],
  "move to another list": [{ open: "/" }, { drag: "Grease the winch", to: "Swab the deck" }, { see: "Saved: ac /" }],
};
