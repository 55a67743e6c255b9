// OpenAI's Chat Completions API, which most other servers speak too.
import * as z from "zod/mini";
import { parsedOrUndefined } from "../answers/json.ts";
import type { ModelContent, ModelMessage } from "../options/model.ts";
import { TOOL_FORMATS } from "../schemas/tool-formats.ts";
import type { ModelApi, Shortfall } from "./api.ts";

const maybeText = z.nullish(z.string());
const toolCall = z.looseObject({ id: z.string(), function: z.looseObject({ name: z.string(), arguments: z.optional(z.unknown()) }) });
const parts = z.array(z.looseObject({ type: z.string(), text: maybeText }));
const message = z.looseObject({ content: z.union([maybeText, parts]), refusal: maybeText, tool_calls: z.nullish(z.array(toolCall)) });
const replySchema = z.object({
  choices: z.array(z.object({ message, finish_reason: maybeText })),
  usage: z.nullish(z.object({ prompt_tokens: z.nullish(z.number()) })),
});

/** Compatible servers add reasons of their own, and have many names for a proper end. */
const SHORTFALLS: [reason: RegExp, Shortfall][] = [
  [/^(?:length|max_tokens)$/i, "cut"],
  [/^model_length$/, "overflow"],
  [/^content_filter/, "refused"],
  [/^(?:error|abort|insufficient_system_resource)$|malformed/i, "unfinished"],
];

export const PDF_NAME = "document.pdf";

export const openAi: ModelApi = {
  baseUrl: "https://api.openai.com/v1",
  path: "/chat/completions",
  headers: ({ key }) => ({ ...(key && { authorization: `Bearer ${key}` }) }),
  body: ({ model, maxTokens }, { system, messages, tools }) => ({
    model,
    max_completion_tokens: maxTokens,
    messages: [{ role: "system", content: system }, ...messages.flatMap(wireMessages)],
    ...(tools.length > 0 && { tools: tools.map((tool) => TOOL_FORMATS.openai(tool, false)) }),
  }),
  reply(json) {
    const { choices = [], usage } = z.safeParse(replySchema, json).data ?? {};
    if (choices.length === 0) return undefined;
    const [{ message: original, finish_reason: reason }] = choices;
    const { content, refusal, tool_calls: calls } = original;
    return {
      text: Array.isArray(content) ? content.map(({ type, text }) => (type === "text" ? text : "")).join("") : (content ?? ""),
      toolUses: (calls ?? []).map(({ id, function: call }) => ({ id, name: call.name, arguments: argumentsFrom(call.arguments) })),
      original,
      shortfall: refusal ? "refused" : SHORTFALLS.find(([pattern]) => pattern.test(reason ?? ""))?.[1],
      inputTokens: usage?.prompt_tokens ?? undefined,
    };
  },
};

/** Arguments that are not JSON stay text, and the tool's own check tells the model so. */
export function argumentsFrom(given: unknown): unknown {
  return typeof given === "string" ? (parsedOrUndefined(given || "{}") ?? given) : (given ?? {});
}

export function dataUrlOf({ mediaType, data }: ModelContent & { type: "file" }): string {
  return `data:${mediaType};base64,${data}`;
}

function wireMessages(message: ModelMessage): object[] {
  switch (message.role) {
    case "user":
      return [userMessage(message.content)];
    case "assistant":
      return [{ role: "assistant", ...(message.original as object) }];
    case "tool":
      const results = message.results.map(({ id, text }) => ({ role: "tool", tool_call_id: id, content: text }));
      return message.files.length ? [...results, userMessage(message.files)] : results;
  }
}

/** Text alone goes as a string, which every compatible server takes. */
function userMessage(content: ModelContent[]): object {
  const isAllText = content.every((part) => part.type === "text");
  return { role: "user", content: isAllText ? content.map(({ text }) => text).join("\n\n") : content.map(wireContent) };
}

function wireContent(content: ModelContent): object {
  if (content.type === "text") return content;
  const url = dataUrlOf(content);
  return content.mediaType === "application/pdf"
    ? { type: "file", file: { filename: PDF_NAME, file_data: url } }
    : { type: "image_url", image_url: { url } };
}
