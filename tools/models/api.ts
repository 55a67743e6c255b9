import type { ModelEndpoint, ModelReply, ModelRequest } from "../options/model.ts";

/** Why a reply is not whole. */
export type Shortfall = "cut" | "overflow" | "refused" | "unfinished";

export interface ApiReply extends ModelReply {
  shortfall?: Shortfall;
  /** How much of the request the server says that the model read. */
  inputTokens?: number;
}

/** One vendor's wire format. */
export interface ModelApi {
  baseUrl: string;
  path: string;
  headers(model: ModelEndpoint): Record<string, string>;
  body(model: ModelEndpoint, request: ModelRequest): object;
  /** Undefined for an answer in another format. */
  reply(json: unknown): ApiReply | undefined;
}
