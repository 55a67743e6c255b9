import * as z from "zod/mini";
import { described, wholeNumber } from "./arguments.ts";
import { defineTool } from "./tool.ts";

const MAX_QUERY_CHARS = 400;
const MAX_RESULTS = 10;

export const search = defineTool({
  name: "web.search",
  description: "Search the web. Gives titles, addresses and extracts.",
  arguments: {
    query: z.string().check(z.trim(), z.minLength(1, "must not be empty"), z.maxLength(MAX_QUERY_CHARS)),
    count: described(wholeNumber(1), `At most ${MAX_RESULTS}`),
  },
  readOnly: true,
  needs: "search",
  async run({ query, count = MAX_RESULTS }, call) {
    call.facts.query = query;
    await call.searchRate.spend(call.run.account);
    return (await import("./search-results.ts")).search(call, query, Math.min(count, MAX_RESULTS));
  },
});
