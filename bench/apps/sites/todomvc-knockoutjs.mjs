// TodoMVC on Knockout.
import { addAndFilter, completeAndReload, example } from "../kit/todomvc.mjs";

export const start = example("knockoutjs");
export const errands = { "add, filter, go back": addAndFilter, "complete, clear, reload": completeAndReload };
