import { ask } from "./asking.ts";
import { act, back, close, fill, follow, open, read } from "./browsing.ts";
import { extract } from "./extracting.ts";
import { fetchMany, fetchPage } from "./fetching.ts";
import { screenshot } from "./picturing.ts";
import { save } from "./saving.ts";
import { search } from "./searching.ts";
import { dottedName, type Tool } from "./tool.ts";

/** Every tool, in the order in which a model is shown them. */
export const TOOLS: readonly Tool[] = [
  search,
  fetchPage,
  fetchMany,
  open,
  read,
  follow,
  fill,
  act,
  back,
  close,
  extract,
  ask,
  screenshot,
  save,
];

export function toolNamed(name: string): Tool | undefined {
  return TOOLS.find((tool) => tool.name === dottedName(name));
}
