// Asks a configured model, whether it is a function or an endpoint.
import { orAbort, withTimeLimit } from "../../base/abort.ts";
import { LecternError } from "../../base/errors.ts";
import type { Route } from "../../engine/net/route.ts";
import { type Endpoints, endpointUrl, noAnswerWithin } from "../endpoints/endpoints.ts";
import type { ModelEndpoint, ModelFunction, ModelReply, ModelRequest, ToolUse } from "../options/model.ts";
import type { WebOptions } from "../options/options.ts";
import { choices, lookUp } from "../options/validation.ts";
import { anthropic } from "./anthropic.ts";
import type { ApiReply, ModelApi } from "./api.ts";
import { shortfallError } from "./failures.ts";
import { openAiResponses } from "./openai-responses.ts";
import { openAi } from "./openai.ts";
import { withRetries } from "./retrying.ts";

const APIS: Record<ModelEndpoint["api"], ModelApi> = { anthropic, openai: openAi, "openai-responses": openAiResponses };
const DEFAULT_TIMEOUT_MS = 120_000;

export interface Reply extends ApiReply {
  text: string;
  toolUses: ToolUse[];
}

/** A reply that is not whole is an error, so that half a tool call is never run. With `takesCutText`, one that is only cut short is given. */
export async function askModel(
  { options, endpoints }: { options: WebOptions; endpoints: Endpoints },
  name: string,
  request: ModelRequest,
  takesCutText = false,
): Promise<Reply> {
  const model = lookUp(options.models, name);
  if (!model) throw new LecternError("bad_argument", `There is no model named "${name}". ${choices(options.models)}`);
  try {
    const reply: ApiReply =
      typeof model === "function"
        ? await askFunction(model, request)
        : await askEndpoint(endpoints, model, lookUp(options.egress, model.egress), request);
    const { toolUses = [], shortfall } = reply;
    const text = typeof reply.text === "string" && reply.text.trim() ? reply.text : "";
    if (shortfall && !(takesCutText && shortfall === "cut" && text)) throw shortfallError(shortfall);
    if (text || toolUses.length) return { ...reply, text, toolUses };
    throw new LecternError("network", "It gave an empty answer. Try again, or ask in other words.");
  } catch (error) {
    request.signal.throwIfAborted();
    const cause =
      error instanceof LecternError ? error : new LecternError("network", "Its function threw. Tell the operator.", String(error));
    throw new LecternError(cause.code, `The model "${name}" failed. ${cause.message}`, cause.quoted);
  }
}

async function askFunction(model: ModelFunction, request: ModelRequest): Promise<ModelReply> {
  const reply = await withTimeLimit(
    request.signal,
    DEFAULT_TIMEOUT_MS,
    () => noAnswerWithin(DEFAULT_TIMEOUT_MS),
    (signal) => orAbort(Promise.resolve(model({ ...request, signal })), signal),
  );
  return typeof reply === "string" ? { text: reply } : (reply ?? {});
}

async function askEndpoint(endpoints: Endpoints, model: ModelEndpoint, route: Route | undefined, request: ModelRequest): Promise<ApiReply> {
  const api = APIS[model.api];
  const base = new URL(model.url ?? api.baseUrl);
  const url = endpointUrl(base.href, base.pathname === "/" ? `/v1${api.path}` : api.path);
  const { timeoutMs = DEFAULT_TIMEOUT_MS } = model;
  const sent = { url, headers: api.headers(model), body: { ...api.body(model, request), ...model.body }, timeoutMs, route };
  const response = await withRetries(() => endpoints.request(sent, request.signal), request.signal);
  const reply = api.reply(response.json);
  if (!reply) throw new LecternError("network", `Its answer is not in the ${model.api} format. Ask the operator to check its api and url.`);
  return reply;
}
