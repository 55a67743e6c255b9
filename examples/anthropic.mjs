// An agent on Anthropic's Messages API.
// Usage: ANTHROPIC_API_KEY=… node anthropic.mjs <model> "<task>" [private host to open]
import { setTimeout as sleep } from "node:timers/promises";
import { createWeb } from "lectern";

const MAX_TURNS = 20;
const [model, task, ...allowPrivate] = process.argv.slice(2);
const { ANTHROPIC_API_KEY: key, ANTHROPIC_BASE_URL: base = "https://api.anthropic.com" } = process.env;
const web = createWeb({ allowPrivate });

/** Asks again, twice at most, while the service is busy. */
async function post(body, retries = 2) {
  const response = await fetch(`${base}/v1/messages`, {
    method: "POST",
    headers: { "x-api-key": key, "anthropic-version": "2023-06-01", "content-type": "application/json" },
    body: JSON.stringify(body),
  });
  if (response.ok) return response.json();
  const said = await response.text();
  if (!retries || (response.status !== 429 && response.status < 500)) throw new Error(said);
  await sleep(1000 * (Number(response.headers.get("retry-after")) || 1));
  return post(body, retries - 1);
}

async function work() {
  const messages = [{ role: "user", content: task }];
  for (let turn = 0; turn < MAX_TURNS; turn++) {
    const { content, stop_reason: reason } = await post({ model, max_tokens: 8192, tools: web.tools("anthropic"), messages });
    // A reply that was cut or refused may hold half a tool call.
    if (reason && !["end_turn", "tool_use"].includes(reason)) throw new Error(`The model stopped early: ${reason}`);
    const results = [];
    for (const block of content) {
      if (block.type === "text") console.log(block.text);
      if (block.type !== "tool_use") continue;
      const answer = await web.call(block.name, block.input);
      results.push({ type: "tool_result", tool_use_id: block.id, content: answer.text, is_error: !answer.ok });
    }
    if (!results.length) return;
    // The content goes back as it came, thinking included.
    messages.push({ role: "assistant", content }, { role: "user", content: results });
  }
  throw new Error(`The model was not done after ${MAX_TURNS} turns.`);
}

await work().finally(() => web.close());
