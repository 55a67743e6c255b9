// Asks a configured model, whether it is a function or an endpoint.
import { LecternError } from "../../engine/errors.ts";
import { orAbort, withTimeLimit } from "../../engine/net/abort.ts";
import { type EndpointResponse, type Endpoints, endpointUrl, noAnswerWithin } from "../endpoints.ts";
import type { Resources } from "../resources.ts";
import { choices, lookUp } from "../validation.ts";
import { anthropic } from "./anthropic.ts";
import type { ModelApi } from "./api.ts";
import type { ModelEndpoint, ModelFunction, ModelReply, ModelRequest } from "./model.ts";
import { openAi } from "./openai.ts";

const APIS: Record<ModelEndpoint["api"], ModelApi> = { anthropic, openai: openAi };
const DEFAULT_TIMEOUT_MS = 120_000;

export async function askModel({ options, endpoints }: Resources, name: string, request: ModelRequest): Promise<Required<ModelReply>> {
  const model = lookUp(options.models, name);
  if (!model) throw new LecternError("bad_argument", `There is no model named "${name}". ${choices(options.models)}`);
  try {
    const { text, toolUses = [] } =
      typeof model === "function" ? await askFunction(model, request) : await askEndpoint(endpoints, model, request);
    if (typeof text === "string" && text.trim()) return { text, toolUses };
    if (toolUses.length) return { text: "", toolUses };
    throw new LecternError("network", "It gave an empty answer. Try again, or ask in other words.");
  } catch (error) {
    request.signal.throwIfAborted();
    const cause =
      error instanceof LecternError ? error : new LecternError("network", "Its function threw. Tell the operator.", String(error));
    throw new LecternError(cause.code, `The model "${name}" failed. ${cause.message}`, cause.quoted);
  }
}

async function askFunction(model: ModelFunction, request: ModelRequest): Promise<ModelReply> {
  const reply = await withTimeLimit(request.signal, DEFAULT_TIMEOUT_MS, noAnswerWithin(DEFAULT_TIMEOUT_MS), (signal) =>
    orAbort(Promise.resolve(model({ ...request, signal })), signal),
  );
  return typeof reply === "string" ? { text: reply } : (reply ?? {});
}

async function askEndpoint(endpoints: Endpoints, model: ModelEndpoint, request: ModelRequest): Promise<ModelReply> {
  const api = APIS[model.api];
  const base = new URL(model.url ?? api.baseUrl);
  const url = endpointUrl(base.href, base.pathname === "/" ? `/v1${api.path}` : api.path);
  const { timeoutMs = DEFAULT_TIMEOUT_MS } = model;
  const response = await endpoints.request({ url, headers: api.headers(model), body: api.body(model, request), timeoutMs }, request.signal);
  if (response.status !== 200) throw refusal(response);
  const reply = api.reply(response.json);
  if (!reply) throw new LecternError("network", `Its answer is not in the ${model.api} format. Ask the operator to check its api and url.`);
  return reply;
}

/** Both APIs explain themselves in `error.message`. What they say of a key is left out, since it may repeat the key. */
function refusal({ status, json }: EndpointResponse): LecternError {
  const { message = "", code, type } = (json as { error?: Record<string, string | undefined> } | undefined)?.error ?? {};
  if (status === 401 || status === 403) return new LecternError("network", "Its key was refused. Ask the operator to check the key.");
  if (status === 402 || /quota|billing|credit balance/i.test(`${code} ${type} ${message}`)) {
    return new LecternError("limit", "Its quota is spent. Tell the operator.");
  }
  if (status === 429) return new LecternError("limit", "It is limiting requests. Try again in a minute.");
  if (status === 413) return new LecternError("too_large", "The content is too large for it. Use a smaller page or file.");
  if (status >= 500) return new LecternError("network", `It is down or overloaded (status ${status}). Try again later.`);
  return new LecternError(
    "network",
    `It rejected the request (status ${status}). Ask the operator to check its settings.`,
    String(message),
  );
}
