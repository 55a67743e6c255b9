// The tools that read a page with no session.
import * as z from "zod/mini";
import { withoutCredentials } from "../../engine/net/sites.ts";
import type { Scripts, TabAction, View } from "../../session/tab/commands.ts";
import type { ErrorAnswer, PageAnswer } from "../answers.ts";
import { errorAnswer } from "../fence.ts";
import { defineTool, type ToolCall } from "../tool.ts";
import { page, text, view, wholeNumber } from "./arguments.ts";
import { answerWith, askedAddress } from "./pages.ts";

export interface FetchOptions {
  max_chars?: number;
  page?: number;
  view?: View;
  scripts?: Scripts;
}

const MIN_CHARS = 20;
const MAX_URLS = 20;
/** So that one call leaves workers for others. */
const PAGES_AT_ONCE = 5;

export const fetchOptions = {
  max_chars: z.optional(wholeNumber(MIN_CHARS)),
  page,
  view,
  scripts: z.optional(z.enum(["auto", "on", "off"])),
};

export const fetchPage = defineTool({
  name: "web.fetch",
  description: "Read one page, PDF or feed as Markdown with inline links. Needs no session: prefer it when there is nothing to click.",
  arguments: { url: text, ...fetchOptions },
  readOnly: true,
  run: ({ url, ...options }, call) => fetchOne(call, url, options),
});

export const fetchMany = defineTool({
  name: "web.fetch_many",
  description: "web_fetch for several addresses at once. Each succeeds or fails by itself.",
  arguments: { urls: z.array(z.string()).check(z.minLength(1), z.maxLength(MAX_URLS)), ...fetchOptions },
  readOnly: true,
  async run({ urls, ...options }, call) {
    const results: (PageAnswer | ErrorAnswer)[] = [];
    const waiting = urls.entries();
    async function fetchAt(index: number, url: string): Promise<PageAnswer> {
      if (index > 0) call.run.spendAction();
      return fetchOne({ ...call, facts: {} }, url, options);
    }
    async function work() {
      for (const [index, url] of waiting) results[index] = await fetchAt(index, url).catch((error) => errorAnswer(error, call.mask));
    }
    await Promise.all(Array.from({ length: PAGES_AT_ONCE }, work));
    call.facts.pages = results.map((result, index) => ({
      url: withoutCredentials(result.ok ? result.url : urls[index]),
      outcome: result.ok ? "ok" : result.error.code,
    }));
    return { ok: true, results, text: results.map((result, index) => `${index + 1}. ${result.text}`).join("\n\n") };
  },
});

async function fetchOne(call: ToolCall, url: string, options: FetchOptions): Promise<PageAnswer> {
  return readInPassing(call, { kind: "open", url: askedAddress(call, url), scripts: options.scripts ?? "auto" }, options);
}

export async function readInPassing(call: ToolCall, action: TabAction, options: FetchOptions): Promise<PageAnswer> {
  const { view = "main", page = 1, max_chars = Infinity } = options;
  const pageChars = Math.min(max_chars, call.browser.settings.limits.pageChars);
  return answerWith(
    call,
    await call.browser.inPassing(call, (session) => session.perform(call, { action, view, page, pageChars, links: "inline" })),
  );
}
