import type { Tool } from "./tool.ts";
import { back, close, fill, follow, open, read } from "./web/browsing.ts";
import { fetchMany, fetchPage } from "./web/fetching.ts";

/** Every tool, in the order in which a model is shown them. */
export const TOOLS: readonly Tool[] = [fetchPage, fetchMany, open, read, follow, fill, back, close];
