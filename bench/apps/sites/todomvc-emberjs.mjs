// TodoMVC on Ember 1 and Handlebars. Its checkboxes have no names, so nothing is completed here.
import { addAndFilter, example } from "../kit/todomvc.mjs";

export const start = example("emberjs");
export const errands = { "add, filter, go back": addAndFilter };
