// The wire formats of the search providers, and what each one's refusals mean.
import * as z from "zod/mini";
import { headerValue } from "../../engine/net/messages.ts";
import type { SearchResult } from "../answers/answers.ts";
import { type EndpointRequest, type EndpointResponse, endpointUrl } from "../endpoints/endpoints.ts";
import type { SearchProvider } from "../options/options.ts";

export type Trouble = "key" | "quota" | "rate" | "captcha" | "json-off" | "engines" | "unfinished" | "query" | "down" | "format";

interface ProviderApi {
  label: string;
  request(settings: { url?: string; key?: string }, query: string, count: number): Omit<EndpointRequest, "timeoutMs">;
  /** What this provider alone means by a response. Undefined leaves it to the status. */
  read(response: EndpointResponse): SearchResult[] | Trouble | undefined;
}

const maybeText = z.nullish(z.string());
const hits = z.array(z.object({ title: maybeText, url: maybeText, description: maybeText, content: maybeText }));

function resultsOf(found: z.output<typeof hits>): SearchResult[] {
  return found.map(({ title, url, description, content }) => ({
    title: title ?? "",
    url: url ?? "",
    extract: description ?? content ?? "",
  }));
}

function withQuery(url: URL, parameters: Record<string, string>): URL {
  for (const [name, value] of Object.entries(parameters)) url.searchParams.set(name, value);
  return url;
}

const brave: ProviderApi = {
  label: "Brave",
  request: ({ url = "https://api.search.brave.com", key = "" }, q, count) => ({
    url: withQuery(endpointUrl(url, "/res/v1/web/search"), { q, count: String(count), text_decorations: "false" }),
    headers: { "x-subscription-token": key },
  }),
  read({ status, headers, json }) {
    const { data } = z.safeParse(
      z.object({ web: z.nullish(z.object({ results: hits })), error: z.optional(z.object({ code: maybeText })) }),
      json,
    );
    if (status === 200) return data && !data.error ? resultsOf(data.web?.results ?? []) : undefined;
    const code = data?.error?.code ?? "";
    if (code.includes("TOKEN")) return "key";
    // Each header holds the second's figure, then the month's. A month's limit of 0 means none.
    const ofMonth = (name: string) => headerValue(headers, `x-ratelimit-${name}`)?.split(",")[1]?.trim();
    return code.includes("QUOTA") || (status === 429 && ofMonth("remaining") === "0" && ofMonth("limit") !== "0") ? "quota" : undefined;
  },
};

const tavily: ProviderApi = {
  label: "Tavily",
  request: ({ url = "https://api.tavily.com", key }, query, count) => ({
    url: endpointUrl(url, "/search"),
    headers: { authorization: `Bearer ${key}` },
    body: { query, max_results: count },
  }),
  read({ status, json }) {
    const { data } = z.safeParse(z.object({ results: hits }), json);
    if (status === 200) return data && resultsOf(data.results);
    return status === 432 || status === 433 ? "quota" : undefined;
  },
};

const searxng: ProviderApi = {
  label: "SearXNG",
  request: ({ url = "" }, q) => ({ url: withQuery(endpointUrl(url, "/search"), { q, format: "json" }) }),
  read({ status, json }) {
    if (status === 403) return "json-off";
    const { data } = z.safeParse(z.object({ results: hits, unresponsive_engines: z.optional(z.array(z.unknown())) }), json);
    if (status !== 200 || !data) return undefined;
    // It lists the engines that failed, and not those that found nothing. On most instances some engine always fails.
    return data.results.length || !data.unresponsive_engines?.length ? resultsOf(data.results) : "engines";
  },
};

const googleHits = z.array(z.object({ title: maybeText, link: maybeText, snippet: maybeText }));

const anyapi: ProviderApi = {
  label: "AnyAPI",
  request: ({ url = "https://api.getanyapi.com", key }, query, limit) => ({
    url: endpointUrl(url, "/v1/run/google.search"),
    headers: { authorization: `Bearer ${key}` },
    body: { query, limit },
  }),
  read({ status, json }) {
    if (status === 202) return "unfinished";
    const { data } = z.safeParse(
      z.object({ output: z.object({ found: z.boolean(), data: z.nullish(z.object({ results: googleHits })) }) }),
      json,
    );
    if (status !== 200 || !data) return undefined;
    if (!data.output.found) return [];
    return data.output.data?.results.map(({ title, link, snippet }) => ({ title: title ?? "", url: link ?? "", extract: snippet ?? "" }));
  },
};

export const PROVIDERS: Record<SearchProvider["provider"], ProviderApi> = { brave, tavily, searxng, anyapi };

export function troubleOf({ status, json, text }: EndpointResponse): Trouble {
  if (json === undefined && /captcha/i.test(text)) return "captcha";
  if (status === 401 || status === 403) return "key";
  if (status === 402) return "quota";
  if (status === 429) return "rate";
  if (status === 400 || status === 422) return "query";
  return status >= 500 ? "down" : "format";
}
