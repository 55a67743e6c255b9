// The tools that read a page with no session.
import * as z from "zod/mini";
import { takingTurns } from "../../base/turns.ts";
import type { HeaderList } from "../../engine/net/messages.ts";
import { withoutCredentials } from "../../engine/net/sites.ts";
import type { PartSize } from "../../reader/text/parts.ts";
import { CallClock } from "../../session/policy/call-clock.ts";
import type { EngineChoice } from "../../session/driver/engines.ts";
import { partOf } from "../../session/requests/parts.ts";
import type { Scripts, TabAction, TabAnswer } from "../../session/requests/tab-request.ts";
import type { View } from "../../session/requests/views.ts";
import type { Session } from "../../session/session.ts";
import type { PageAnswer } from "../answers/answers.ts";
import { errorAnswer, pageAnswer } from "../answers/fence.ts";
import { text } from "../options/validation.ts";
import { engine, page, view, wholeNumber } from "./arguments.ts";
import { answerWith, askedAddress, masked } from "./pages.ts";
import { sharedTexts } from "./sharing.ts";
import { defineTool, type ToolCall } from "./tool.ts";

export interface FetchOptions {
  max_chars?: number;
  page?: number;
  view?: View;
  scripts?: Scripts;
  engine?: EngineChoice;
}

const MIN_CHARS = 20;
const MAX_URLS = 20;
/** So that one call leaves workers for others. */
const PAGES_AT_ONCE = 5;
const ACCEPT_MARKDOWN = "text/markdown,text/html;q=0.9,application/xhtml+xml;q=0.9,application/xml;q=0.8,*/*;q=0.7";
const READ_ANEW = { text: "The page was read anew for this part. If it has changed, the part may not join up with earlier ones." };

export const fetchOptions = {
  max_chars: z.optional(wholeNumber(MIN_CHARS)),
  page,
  view,
  scripts: z.optional(z.enum(["auto", "on", "off"])),
};

export const fetchPage = defineTool({
  name: "web.fetch",
  description: "Read one page, PDF or file as Markdown with inline links. Needs no session: prefer it when there is nothing to click.",
  arguments: { url: text, ...fetchOptions, engine },
  withoutChromium: { url: text, ...fetchOptions },
  readOnly: true,
  async run({ url: typed, ...options }, call) {
    const url = askedAddress(call, typed);
    const open = (session: Session) =>
      readOnce(call, session, { kind: "open", url, scripts: options.scripts ?? "auto", headers: headersFor(options) }, options);
    return answerWith(call, await partAt(call, url, options, open));
  },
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
    async function fetchAt(typed: string, index: number): Promise<TabAnswer> {
      if (index > 0) call.run.spendAction();
      const own = { ...call, clock, facts: {} };
      const url = askedAddress(own, typed);
      const read = await partAt(own, url, options, async (session) => {
        const response = await session.download(own, url, { isDownload: false, headers: headersFor(options) });
        return inTurn(() => readOnce(own, session, { kind: "load", response, scripts: options.scripts ?? "auto" }, options));
      });
      return masked(call, read);
    }
    const outcomes = await Promise.all(urls.map((url, index) => fetchAt(url, index).catch((error) => errorAnswer(error, call.mask))));
    call.signal.throwIfAborted();
    const results = outcomes.map((outcome) => ("error" in outcome ? outcome : pageAnswer(outcome)));
    call.facts.pages = results.map((result, index) => ({
      url: withoutCredentials(result.ok ? result.url : urls[index]),
      outcome: result.ok ? "ok" : result.error.code,
    }));
    const texts = sharedTexts(outcomes, call.partSize).map((text, index) => `${index + 1}. ${text}`);
    return { ok: true, results, text: texts.join("\n\n") };
  },
});

export function readWithoutSession(call: ToolCall, action: TabAction, options: FetchOptions): Promise<PageAnswer> {
  return call.browser.withTemporarySession(call, async (session) => answerWith(call, await readOnce(call, session, action, options)));
}

/** A later part comes from the reading that gave this caller the first. */
async function partAt(
  call: ToolCall,
  url: string,
  options: FetchOptions,
  read: (session: Session) => Promise<TabAnswer>,
): Promise<TabAnswer> {
  const { page = 1, view = "main", scripts = "auto" } = options;
  const { run, agent, proxy, profile, laterParts } = call;
  const key = JSON.stringify([
    run.account,
    run.id,
    agent,
    proxy,
    profile?.path,
    url,
    view,
    scripts,
    options.engine,
    sizeFor(call, options),
  ]);
  const kept = page > 1 ? laterParts.find(key) : undefined;
  if (kept) return { ...kept, ...partOf(kept.parts, page, []) };
  const answer = await call.browser.withTemporarySession(call, read);
  laterParts.keep(key, answer);
  return page === 1 ? answer : { ...answer, notes: [...answer.notes, READ_ANEW] };
}

/** A server's own Markdown is its page without the furniture. Whoever asks for all of the page, or for its scripts, gets the page. */
function headersFor({ view, scripts, engine }: FetchOptions): HeaderList {
  return view === "full" || scripts === "on" || engine === "chromium" ? [] : [["accept", ACCEPT_MARKDOWN]];
}

function sizeFor({ partSize }: ToolCall, { max_chars = Infinity }: FetchOptions): PartSize {
  return { ...partSize, chars: Math.min(max_chars, partSize.chars) };
}

function readOnce(call: ToolCall, session: Session, action: TabAction, options: FetchOptions): Promise<TabAnswer> {
  const { view = "main", page = 1 } = options;
  return session.send(
    call,
    { ...action, as: { view, page, partSize: sizeFor(call, options), links: "inline", givesAllParts: true } },
    options.engine,
  );
}
