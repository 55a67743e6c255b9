// An agent on OpenAI's Chat Completions API, with strict schemas.
// Usage: OPENAI_API_KEY=… node openai.mjs <model> "<task>" [private host to open]
import { createWeb } from "lectern";

const [model, task, ...allowPrivate] = process.argv.slice(2);
const { OPENAI_API_KEY: key, OPENAI_BASE_URL: base = "https://api.openai.com/v1" } = process.env;
const web = createWeb({ allowPrivate });
const messages = [{ role: "user", content: task }];

for (let turn = 0; turn < 20; turn++) {
  const response = await fetch(`${base}/chat/completions`, {
    method: "POST",
    headers: { authorization: `Bearer ${key}`, "content-type": "application/json" },
    body: JSON.stringify({ model, tools: web.tools("openai", { strict: true }), messages }),
  });
  if (!response.ok) throw new Error(await response.text());
  const { message } = (await response.json()).choices[0];
  if (message.content) console.log(message.content);
  if (!message.tool_calls?.length) break;
  messages.push(message);
  for (const { id, function: use } of message.tool_calls) {
    const answer = await web.call(use.name, JSON.parse(use.arguments));
    messages.push({ role: "tool", tool_call_id: id, content: answer.text });
  }
}
await web.close();
