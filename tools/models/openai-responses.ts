// OpenAI's Responses API.
import * as z from "zod/mini";
import type { ModelContent, ModelMessage } from "../options/model.ts";
import { TOOL_FORMATS } from "../schemas/tool-formats.ts";
import type { ModelApi, Shortfall } from "./api.ts";
import { argumentsFrom, dataUrlOf, openAi, PDF_NAME } from "./openai.ts";

const maybeText = z.nullish(z.string());
const item = z.looseObject({
  type: z.string(),
  status: maybeText,
  content: z.nullish(z.array(z.looseObject({ type: z.string(), text: maybeText }))),
  call_id: maybeText,
  name: maybeText,
  arguments: z.optional(z.unknown()),
});
const replySchema = z.object({ status: maybeText, incomplete_details: z.nullish(z.object({ reason: maybeText })), output: z.array(item) });

export const openAiResponses: ModelApi = {
  baseUrl: openAi.baseUrl,
  path: "/responses",
  headers: openAi.headers,
  body: ({ model, maxTokens }, { system, messages, tools }) => ({
    model,
    max_output_tokens: maxTokens,
    instructions: system,
    input: messages.flatMap(wireItems),
    // Pages are not left with the vendor, so a model's reasoning has to travel with the conversation.
    store: false,
    ...(tools.length > 0 && {
      tools: tools.map((tool) => TOOL_FORMATS["openai-responses"](tool, false)),
      include: ["reasoning.encrypted_content"],
    }),
  }),
  reply(json) {
    const reply = z.safeParse(replySchema, json).data;
    if (!reply) return undefined;
    const parts = reply.output.flatMap(({ type, content }) => (type === "message" && content) || []);
    const calls = reply.output.filter(({ type }) => type === "function_call");
    return {
      text: parts.map(({ type, text }) => (type === "output_text" ? text : "")).join(""),
      toolUses: calls.map((call) => ({ id: call.call_id ?? "", name: call.name ?? "", arguments: argumentsFrom(call.arguments) })),
      original: reply.output,
      shortfall: parts.some(({ type }) => type === "refusal") ? "refused" : shortfallOf(reply),
    };
  },
};

function shortfallOf({ status, incomplete_details: details, output }: z.output<typeof replySchema>): Shortfall | undefined {
  if (details?.reason === "content_filter") return "refused";
  if (status === "incomplete" || output.some((each) => each.status === "incomplete")) return "cut";
  return status && status !== "completed" ? "unfinished" : undefined;
}

function wireItems(message: ModelMessage): unknown[] {
  switch (message.role) {
    case "user":
      return [userMessage(message.content)];
    case "assistant":
      return message.original as unknown[];
    case "tool":
      const results = message.results.map(({ id, text }) => ({ type: "function_call_output", call_id: id, output: text }));
      return message.files.length ? [...results, userMessage(message.files)] : results;
  }
}

function userMessage(content: ModelContent[]): object {
  return { role: "user", content: content.map(wireContent) };
}

function wireContent(content: ModelContent): object {
  if (content.type === "text") return { type: "input_text", text: content.text };
  return content.mediaType === "application/pdf"
    ? { type: "input_file", filename: PDF_NAME, file_data: dataUrlOf(content) }
    : { type: "input_image", image_url: dataUrlOf(content), detail: "auto" };
}
