// An agent on Anthropic's Messages API.
// Usage: ANTHROPIC_API_KEY=… node anthropic.mjs <model> "<task>" [private host to open]
import { createWeb } from "lectern";

const [model, task, ...allowPrivate] = process.argv.slice(2);
const { ANTHROPIC_API_KEY: key, ANTHROPIC_BASE_URL: base = "https://api.anthropic.com" } = process.env;
const web = createWeb({ allowPrivate });
const messages = [{ role: "user", content: task }];

for (let turn = 0; turn < 20; turn++) {
  const response = await fetch(`${base}/v1/messages`, {
    method: "POST",
    headers: { "x-api-key": key, "anthropic-version": "2023-06-01", "content-type": "application/json" },
    body: JSON.stringify({ model, max_tokens: 2048, tools: web.tools("anthropic"), messages }),
  });
  if (!response.ok) throw new Error(await response.text());
  const { content } = await response.json();
  const results = [];
  for (const block of content) {
    if (block.type === "text") console.log(block.text);
    if (block.type !== "tool_use") continue;
    const answer = await web.call(block.name, block.input);
    results.push({ type: "tool_result", tool_use_id: block.id, content: answer.text, is_error: !answer.ok });
  }
  if (!results.length) break;
  messages.push({ role: "assistant", content }, { role: "user", content: results });
}
await web.close();
