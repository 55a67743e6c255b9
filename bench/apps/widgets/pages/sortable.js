import Sortable from "sortablejs";
import { $, save } from "./shared.js";

const lists = ["todo", "done"].map(
  (id) =>
    new Sortable($(id), { group: "jobs", animation: 150, onEnd: () => save(lists.map((list) => list.toArray().join("")).join(" / ")) }),
);
