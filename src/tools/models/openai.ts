// OpenAI's Chat Completions API, which most other servers speak too.
import * as z from "zod/mini";
import { parsedOrUndefined } from "../json.ts";
import { TOOL_FORMATS } from "../tool-formats.ts";
import type { ModelApi } from "./api.ts";
import type { ModelContent, ModelMessage } from "./model.ts";

const toolCall = z.object({ id: z.string(), function: z.object({ name: z.string(), arguments: z.string() }) });
const message = z.object({ content: z.nullish(z.string()), refusal: z.nullish(z.string()), tool_calls: z.nullish(z.array(toolCall)) });
const replySchema = z.object({ choices: z.array(z.object({ message })) });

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
    const reply = z.safeParse(replySchema, json).data?.choices[0]?.message;
    if (!reply) return undefined;
    // Arguments that are not JSON stay text, and the tool's own check tells the model so.
    const toolUses = (reply.tool_calls ?? []).map(({ id, function: { name, arguments: text } }) => ({
      id,
      name,
      arguments: parsedOrUndefined(text || "{}") ?? text,
    }));
    return { text: reply.content ?? reply.refusal ?? "", toolUses };
  },
};

function wireMessages(message: ModelMessage): object[] {
  switch (message.role) {
    case "user":
      return [userMessage(message.content)];
    case "assistant":
      const calls = message.toolUses.map(({ id, name, arguments: args }) => ({
        id,
        type: "function",
        function: { name, arguments: JSON.stringify(args) },
      }));
      return [{ role: "assistant", content: message.text || null, tool_calls: calls }];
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
  const url = `data:${content.mediaType};base64,${content.data}`;
  return content.mediaType === "application/pdf"
    ? { type: "file", file: { filename: "document.pdf", file_data: url } }
    : { type: "image_url", image_url: { url } };
}
