// Tries the configured providers in order, until one answers.
import { decodeHTML } from "entities/decode";
import { asLecternError, type ErrorCode, LecternError } from "../../base/errors.ts";
import type { Note } from "../../base/notes.ts";
import { cutShort } from "../../base/notes.ts";
import { headerValue } from "../../engine/net/messages.ts";
import { isHttp } from "../../engine/url/href.ts";
import type { SearchAnswer, SearchResult } from "../answers/answers.ts";
import { fenced, noteLine } from "../answers/fence.ts";
import type { SearchProvider } from "../options/options.ts";
import { lookUp } from "../options/validation.ts";
import { PROVIDERS, type Trouble, troubleOf } from "../search/providers.ts";
import { type ToolCall, whileWanted } from "./tool.ts";

const DEFAULT_TIMEOUT_MS = 8000;
const MAX_EXTRACT_CHARS = 400;
const MAX_ADDRESS_CHARS = 2000;
const HIGHLIGHT_TAGS = /<\/?(?:strong|b|em|i|mark|span)(?:\s[^<>]*)?>/gi;

const TROUBLES: Record<Trouble, [ErrorCode, string]> = {
  key: ["network", "The key was refused. Ask the operator to check it."],
  quota: ["limit", "The quota is spent. Tell the operator."],
  rate: ["limit", "It is limiting requests. Try again shortly."],
  captcha: ["network", "It was stopped by a CAPTCHA. Try again later, or open a site that you know."],
  "json-off": ["network", 'It refuses to answer in JSON. Ask the operator to add "json" to search.formats in its settings.yml.'],
  engines: ["network", "It found nothing, but some of its engines did not answer, so there may be results later."],
  unfinished: ["timeout", "It was still working on the search. Try again shortly."],
  query: ["bad_argument", "It rejected the query. Use fewer and simpler words."],
  down: ["network", "It is down. Try again later."],
  format: ["network", "Its answer is not a list of results. Ask the operator to check its url."],
};

export async function search(call: ToolCall, query: string, count: number): Promise<SearchAnswer> {
  const failures: LecternError[] = [];
  let mayBeEmpty = false;
  for (const provider of call.options.search ?? []) {
    try {
      const results = tidied(call.mask.within(await ask(call, provider, query, count))).slice(0, count);
      call.facts.results = results;
      return answerOf(
        results,
        failures.map(({ message }) => ({ text: `The next provider was used. ${message}` })),
      );
    } catch (error) {
      call.signal.throwIfAborted();
      call.run.signal.throwIfAborted();
      const { code, message } = asLecternError(error);
      mayBeEmpty ||= message === TROUBLES.engines[1];
      failures.push(new LecternError(code, `${PROVIDERS[provider.provider].label}: ${message}`));
    }
  }
  if (mayBeEmpty)
    return answerOf(
      (call.facts.results = []),
      failures.map(({ message }) => ({ text: message })),
    );
  throw new LecternError(failures[0].code, `The search failed. ${failures.map(({ message }) => message).join(" ")}`);
}

async function ask(call: ToolCall, provider: SearchProvider, query: string, count: number): Promise<SearchResult[]> {
  const api = PROVIDERS[provider.provider];
  call.run.spendRequest();
  const route = lookUp(call.options.egress, provider.egress);
  const request = { ...api.request(provider, query, count), timeoutMs: provider.timeoutMs ?? DEFAULT_TIMEOUT_MS, route };
  const response = await whileWanted(call, (signal) => call.endpoints.request(request, signal));
  const outcome = api.read(response) ?? troubleOf(response);
  if (typeof outcome !== "string") return outcome;
  const [code, message] = TROUBLES[outcome];
  const wait = outcome === "rate" && Number(headerValue(response.headers, "retry-after"));
  throw new LecternError(code, wait ? message.replace("shortly", `in ${wait} s`) : message);
}

/** Plain text, web addresses only, and each address once. */
function tidied(results: SearchResult[]): SearchResult[] {
  const plain = (html: string, maxChars?: number) => cutShort(decodeHTML(html.replace(HIGHLIGHT_TAGS, "")), maxChars);
  const byAddress = new Map<string, SearchResult>();
  for (const { title, url: given, extract } of results) {
    const url = URL.parse(given)?.href ?? "";
    if (!isHttp(url) || url.length > MAX_ADDRESS_CHARS || byAddress.has(url)) continue;
    byAddress.set(url, { title: plain(title), url, extract: plain(extract, MAX_EXTRACT_CHARS) });
  }
  return [...byAddress.values()];
}

function answerOf(results: SearchResult[], notes: Note[]): SearchAnswer {
  if (!results.length) notes.push({ text: "The search found no results. Try other or fewer words." });
  const blocks = results.map(({ title, url, extract }, index) => [`${index + 1}. ${title}`, url, extract].filter(Boolean).join("\n"));
  const lines = notes.map(noteLine);
  return { ok: true, results, notes: lines, text: results.length ? fenced("Search results:", blocks, notes) : lines.join("\n") };
}
