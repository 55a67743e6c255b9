// Loopback servers that speak the model APIs' formats.
import { serve } from "./support.mjs";

export const json = (value, status = 200, headers = {}) => ({
  status,
  headers: { "content-type": "application/json", ...headers },
  body: JSON.stringify(value),
});

const REPLIES = {
  anthropic: (reply) => ({
    type: "message",
    role: "assistant",
    content: [
      typeof reply === "string" ? { type: "text", text: reply } : { type: "tool_use", id: "use1", name: reply.name, input: reply.args },
    ],
  }),
  "openai-responses": (reply) => ({
    status: "completed",
    error: null,
    output: [
      typeof reply === "string"
        ? { type: "message", role: "assistant", content: [{ type: "output_text", text: reply }] }
        : { type: "function_call", call_id: "use1", name: reply.name, arguments: JSON.stringify(reply.args) },
    ],
  }),
  openai(reply) {
    const call = { id: "use1", type: "function", function: { name: reply.name, arguments: JSON.stringify(reply.args) } };
    return {
      choices: [
        { message: { role: "assistant", ...(typeof reply === "string" ? { content: reply } : { content: null, tool_calls: [call] }) } },
      ],
    };
  },
};

/** Each reply is a text, a `{ name, args }` tool use, or a whole `{ status, body }`. `sent()` gives the requests' bodies. */
export async function serveModel(api, ...replies) {
  const path = { anthropic: "/v1/messages", openai: "/v1/chat/completions", "openai-responses": "/v1/responses" }[api];
  const site = await serve({
    [path]() {
      const reply = replies.length > 1 ? replies.shift() : replies[0];
      return reply.status ? reply : json(REPLIES[api](reply));
    },
  });
  const settings = { api, model: "test-model", key: "model-key-1234", url: site.url("/v1") };
  return { site, settings, sent: () => site.requests.map(({ body }) => JSON.parse(body)) };
}
