// What Lectern asks of a language model, whoever serves it.
import type { ToolDefinition } from "../tool-definition.ts";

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
  | { role: "assistant"; text: string; toolUses: ToolUse[] }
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
}

export type ModelFunction = (request: ModelRequest) => string | ModelReply | Promise<string | ModelReply>;

export interface ModelEndpoint {
  api: "anthropic" | "openai";
  model: string;
  key?: string;
  /** The API's base address, such as `http://localhost:11434/v1`. By default the vendor's own. */
  url?: string;
  maxTokens?: number;
  timeoutMs?: number;
}
