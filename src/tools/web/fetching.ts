// The tools that read a page with no session.
import * as z from "zod/mini";
import { withoutCredentials } from "../../engine/net/sites.ts";
import { CallClock } from "../../session/call-clock.ts";
import type { Session } from "../../session/session.ts";
import type { Scripts, TabAction } from "../../session/tab/commands.ts";
import { takingTurns } from "../../session/turns.ts";
import type { View } from "../../session/views.ts";
import type { PageAnswer } from "../answers.ts";
import { errorAnswer } from "../fence.ts";
import { defineTool, type ToolCall } from "../tool.ts";
import { text } from "../validation.ts";
import { page, view, wholeNumber } from "./arguments.ts";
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
  run: ({ url, ...options }, call) =>
    readInPassing(call, { kind: "open", url: askedAddress(call, url), scripts: options.scripts ?? "auto" }, options),
});

export const fetchMany = defineTool({
  name: "web.fetch_many",
  description: "web_fetch for several addresses at once. Each succeeds or fails by itself.",
  arguments: { urls: z.array(z.string()).check(z.minLength(1), z.maxLength(MAX_URLS)), ...fetchOptions },
  readOnly: true,
  async run({ urls, ...options }, call) {
    const clock = new CallClock(call.browser.settings.limits.callMs);
    const inTurn = takingTurns(PAGES_AT_ONCE);
    // Every request starts at once, so that a slow server delays no other page. Only the reading takes turns.
    async function fetchAt(url: string, index: number): Promise<PageAnswer> {
      if (index > 0) call.run.spendAction();
      const own = { ...call, clock, facts: {} };
      return call.browser.inPassing(own, async (session) => {
        const response = await session.download(own, askedAddress(own, url), { isDownload: false });
        return inTurn(() => readOnce(own, session, { kind: "load", response, scripts: options.scripts ?? "auto" }, options));
      });
    }
    const results = await Promise.all(urls.map((url, index) => fetchAt(url, index).catch((error) => errorAnswer(error, call.mask))));
    call.facts.pages = results.map((result, index) => ({
      url: withoutCredentials(result.ok ? result.url : urls[index]),
      outcome: result.ok ? "ok" : result.error.code,
    }));
    return { ok: true, results, text: results.map((result, index) => `${index + 1}. ${result.text}`).join("\n\n") };
  },
});

export function readInPassing(call: ToolCall, action: TabAction, options: FetchOptions): Promise<PageAnswer> {
  return call.browser.inPassing(call, (session) => readOnce(call, session, action, options));
}

async function readOnce(call: ToolCall, session: Session, action: TabAction, options: FetchOptions): Promise<PageAnswer> {
  const { view = "main", page = 1, max_chars = Infinity } = options;
  const pageChars = Math.min(max_chars, call.browser.settings.limits.pageChars);
  const answer = await session.perform(call, { action, view, page, pageChars, links: "inline" });
  return answerWith(call, answer);
}
