import type { ModelEndpoint, ModelReply, ModelRequest } from "./model.ts";

/** One vendor's wire format. */
export interface ModelApi {
  baseUrl: string;
  path: string;
  headers(model: ModelEndpoint): Record<string, string>;
  body(model: ModelEndpoint, request: ModelRequest): object;
  /** Undefined for an answer in another format. */
  reply(json: unknown): ModelReply | undefined;
}
