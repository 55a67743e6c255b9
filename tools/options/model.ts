// What Lectern asks of a language model, whoever serves it.
import type { ToolDefinition } from "../schemas/tool-definition.ts";

export type ModelContent =
  | { type: "text"; text: string }
  /** A picture or a PDF, in base64. */
  | { type: "file"; mediaType: string; data: string };

export interface ToolUse {
  id: string;
  name: string;
  arguments: unknown;
}

export type ModelMessage =
  | { role: "user"; content: ModelContent[] }
  /** `original` is what the reply gave under that name. */
  | { role: "assistant"; text: string; toolUses: ToolUse[]; original?: unknown }
  /** `files` are the pictures that the tools gave. */
  | { role: "tool"; results: { id: string; text: string; isError: boolean }[]; files: ModelContent[] };

export interface ModelRequest {
  system: string;
  messages: ModelMessage[];
  /** Empty except in a workflow's agent step. */
  tools: ToolDefinition[];
  signal: AbortSignal;
}

export interface ModelReply {
  text?: string;
  toolUses?: ToolUse[];
  /** The message in its API's own form, thinking and signatures included, to be sent back as it came. */
  original?: unknown;
}

export type ModelFunction = (request: ModelRequest) => string | ModelReply | Promise<string | ModelReply>;

export interface ModelEndpoint {
  api: "anthropic" | "openai" | "openai-responses";
  model: string;
  key?: string;
  /** The API's base address, such as `http://localhost:11434/v1`. By default the vendor's own. */
  url?: string;
  maxTokens?: number;
  timeoutMs?: number;
  /** Further fields for each request's body, such as `reasoning_effort`. They replace Lectern's own. */
  body?: Record<string, unknown>;
  /** The name of the egress route that its requests take. By default they go direct. */
  egress?: string;
}
