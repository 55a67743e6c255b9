// Anthropic's Messages API.
import * as z from "zod/mini";
import type { ModelContent, ModelMessage } from "../options/model.ts";
import { TOOL_FORMATS } from "../schemas/tool-formats.ts";
import type { ModelApi, Shortfall } from "./api.ts";

const DEFAULT_MAX_TOKENS = 4096;

const maybeText = z.optional(z.string());
const replySchema = z.object({
  content: z.array(z.looseObject({ type: z.string(), text: maybeText, id: maybeText, name: maybeText, input: z.optional(z.unknown()) })),
  stop_reason: z.nullish(z.string()),
});

const SHORTFALLS = new Map<unknown, Shortfall>([
  ["max_tokens", "cut"],
  ["model_context_window_exceeded", "overflow"],
  ["refusal", "refused"],
  ["pause_turn", "unfinished"],
  ["schema_enforcement_failed", "unfinished"],
]);

export const anthropic: ModelApi = {
  baseUrl: "https://api.anthropic.com/v1",
  path: "/messages",
  headers: ({ key }) => ({ "anthropic-version": "2023-06-01", ...(key && { "x-api-key": key }) }),
  body: ({ model, maxTokens = DEFAULT_MAX_TOKENS }, { system, messages, tools }) => ({
    model,
    max_tokens: maxTokens,
    system,
    messages: messages.map(wireMessage),
    ...(tools.length > 0 && { tools: tools.map((tool) => TOOL_FORMATS.anthropic(tool, false)) }),
  }),
  reply(json) {
    const { content: blocks, stop_reason: reason } = z.safeParse(replySchema, json).data ?? {};
    if (!blocks) return undefined;
    const uses = blocks.filter(({ type }) => type === "tool_use");
    return {
      text: blocks.map(({ type, text }) => (type === "text" ? text : "")).join(""),
      toolUses: uses.map(({ id = "", name = "", input }) => ({ id, name, arguments: input })),
      original: blocks,
      shortfall: SHORTFALLS.get(reason),
    };
  },
};

function wireMessage(message: ModelMessage): object {
  switch (message.role) {
    case "user":
      return { role: "user", content: message.content.map(wireContent) };
    case "assistant":
      return { role: "assistant", content: message.original };
    case "tool":
      const results = message.results.map(({ id, text, isError }) => ({
        type: "tool_result",
        tool_use_id: id,
        content: text,
        is_error: isError,
      }));
      return { role: "user", content: [...results, ...message.files.map(wireContent)] };
  }
}

function wireContent(content: ModelContent): object {
  if (content.type === "text") return content;
  const type = content.mediaType === "application/pdf" ? "document" : "image";
  return { type, source: { type: "base64", media_type: content.mediaType, data: content.data } };
}
