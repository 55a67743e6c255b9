import { dottedName, type Tool } from "./tool.ts";
import { ask } from "./web/asking.ts";
import { back, close, fill, follow, open, read } from "./web/browsing.ts";
import { extract } from "./web/extracting.ts";
import { fetchMany, fetchPage } from "./web/fetching.ts";
import { screenshot } from "./web/picturing.ts";
import { save } from "./web/saving.ts";
import { search } from "./web/searching.ts";

/** Every tool, in the order in which a model is shown them. */
export const TOOLS: readonly Tool[] = [search, fetchPage, fetchMany, open, read, follow, fill, back, close, extract, ask, screenshot, save];

export function toolNamed(name: string): Tool | undefined {
  return TOOLS.find((tool) => tool.name === dottedName(name));
}
