// TodoMVC on Backbone and jQuery.
import { addAndFilter, completeAndReload, example } from "../kit/todomvc.mjs";

export const start = example("backbone");
export const errands = { "add, filter, go back": addAndFilter, "complete, clear, reload": completeAndReload };
