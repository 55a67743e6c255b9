// What a model API's refusals mean, and which are worth another try.
import * as z from "zod/mini";
import { LecternError } from "../../base/errors.ts";
import { headerValue } from "../../engine/net/messages.ts";
import type { EndpointResponse } from "../endpoints/endpoints.ts";
import type { Shortfall } from "./api.ts";

export interface Failure {
  error: LecternError;
  mayPass: boolean;
  /** How long the server asks to be left alone. */
  waitMs?: number;
}

const OVERFLOW = "The content does not fit in its context window. Use a smaller page or file, a narrower step, or a larger model.";
const QUOTA_CODES = ["insufficient_quota", "billing_hard_limit_reached", "billing_error"];
/** Anthropic says these with status 400 and no code of their own. In a 429, such words prove nothing: rate limits use them too. */
const QUOTA_WORDS = /credit balance|usage limits/i;
const OVERFLOW_WORDS =
  /context[ _](?:length|window|limit|size)|prompt is too long|exceeds the maximum number of tokens|^request too large/im;

const errorSchema = z.looseObject({ message: z.nullish(z.string()) });
type ApiError = z.output<typeof errorSchema>;

/** Gemini wraps its error in an array, Ollama's may be a bare text, and some servers give no wrapper at all. */
function errorIn(json: unknown): ApiError {
  const [body] = [json].flat() as ({ error?: unknown } | undefined)[];
  const error = body?.error ?? body;
  return typeof error === "string" ? { message: error } : (z.safeParse(errorSchema, error).data ?? {});
}

/** Gateways pass an upstream's error on with status 200. */
export function hasFailed({ status, json }: EndpointResponse): boolean {
  return status !== 200 || Boolean((json as { error?: unknown } | undefined)?.error);
}

/** What the API says of a key is left out, since it may repeat the key. */
export function failureOf(response: EndpointResponse): Failure {
  const said = errorIn(response.json);
  const status = response.status === 200 && typeof said.code === "number" ? said.code : response.status;
  const final = (...parts: ConstructorParameters<typeof LecternError>): Failure => ({ error: new LecternError(...parts), mayPass: false });
  if (isQuotaSpent(status, said)) return final("limit", "Its quota is spent. Tell the operator.");
  if (status === 401 || status === 403) return final("network", "Its key was refused. Ask the operator to check the key.");
  if (status === 413) return final("too_large", "The content is too large for it. Use a smaller page or file.");
  if (OVERFLOW_WORDS.test([said.code, said.type, said.message].join("\n"))) return final("too_large", OVERFLOW);

  const waitMs = waitOf(response, said);
  const advice = headerValue(response.headers, "x-should-retry");
  const mayPass = advice ? advice === "true" : [408, 409, 429].includes(status) || status >= 500;
  return { error: errorFor(status, said, waitMs), mayPass, waitMs };
}

function errorFor(status: number, { message }: ApiError, waitMs: number | undefined): LecternError {
  const when = waitMs ? `in ${Math.ceil(waitMs / 1000)} s` : undefined;
  if (status === 429) return new LecternError("limit", `It is limiting requests. Try again ${when ?? "in a minute"}.`);
  if (status >= 500) return new LecternError("network", `It is down or overloaded (status ${status}). Try again ${when ?? "later"}.`);
  return new LecternError("network", `It rejected the request (status ${status}). Ask the operator to check its settings.`, message ?? "");
}

function isQuotaSpent(status: number, { code, type, message, details }: ApiError): boolean {
  if (status === 402 || QUOTA_CODES.some((known) => known === code || known === type)) return true;
  // Gemini has one message for a minute's limit and a day's, and names the limit in its details.
  return status === 429 ? /"quotaId":"[\w-]*PerDay/.test(JSON.stringify(details ?? "")) : QUOTA_WORDS.test(message ?? "");
}

function waitOf({ headers }: EndpointResponse, { details }: ApiError): number | undefined {
  const after = headerValue(headers, "retry-after") ?? JSON.stringify(details ?? "").match(/"retryDelay":"([\d.]+)s"/)?.[1] ?? "";
  const readings = [
    parseFloat(headerValue(headers, "retry-after-ms") ?? ""),
    after ? Number(after) * 1000 : NaN,
    Date.parse(after) - Date.now(),
  ];
  return readings.find((ms) => ms >= 0);
}

const SHORTFALLS: Record<Shortfall, ConstructorParameters<typeof LecternError>> = {
  cut: ["limit", "Its reply was cut off at the limit on tokens, which its thinking counts towards. Ask the operator to raise maxTokens."],
  overflow: ["too_large", OVERFLOW],
  refused: ["network", "It refused to answer, or its vendor's filter stopped it. Ask in other words, or use another model."],
  unfinished: ["network", "It stopped before its reply was complete. Try again."],
};

export function shortfallError(shortfall: Shortfall): LecternError {
  return new LecternError(...SHORTFALLS[shortfall]);
}
