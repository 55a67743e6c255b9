// TodoMVC on AngularJS 1.
import { addAndFilter, completeAndReload, example } from "../kit/todomvc.mjs";

export const start = example("angularjs");
export const errands = { "add, filter, go back": addAndFilter, "complete, clear, reload": completeAndReload };
