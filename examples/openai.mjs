// An agent on Chat Completions, which most servers speak, with strict schemas. For OpenAI's own newest models, see openai-responses.mjs.
// Usage: OPENAI_API_KEY=… node openai.mjs <model> "<task>" [private host to open]
import { setTimeout as sleep } from "node:timers/promises";
import { createWeb } from "lectern";

const MAX_TURNS = 20;
const [model, task, ...allowPrivate] = process.argv.slice(2);
const { OPENAI_API_KEY: key, OPENAI_BASE_URL: base = "https://api.openai.com/v1" } = process.env;
const web = createWeb({ allowPrivate });

/** Asks again, twice at most, while the service is busy. */
async function post(body, retries = 2) {
  const response = await fetch(`${base}/chat/completions`, {
    method: "POST",
    headers: { authorization: `Bearer ${key}`, "content-type": "application/json" },
    body: JSON.stringify(body),
  });
  if (response.ok) return response.json();
  const said = await response.text();
  if (!retries || (response.status !== 429 && response.status < 500)) throw new Error(said);
  await sleep(1000 * (Number(response.headers.get("retry-after")) || 1));
  return post(body, retries - 1);
}

/** Not every server keeps to a strict schema. The tool tells the model when its arguments are no object. */
function parsed(text) {
  try {
    return JSON.parse(text || "{}");
  } catch {
    return text;
  }
}

async function work() {
  const messages = [{ role: "user", content: task }];
  for (let turn = 0; turn < MAX_TURNS; turn++) {
    const { choices } = await post({ model, tools: web.tools("openai", { strict: true }), messages });
    const [{ message, finish_reason: reason }] = choices;
    // A reply that was cut or refused may hold half a tool call.
    if (message.refusal || ["length", "content_filter"].includes(reason))
      throw new Error(`The model stopped early: ${message.refusal ?? reason}`);
    if (message.content) console.log(message.content);
    if (!message.tool_calls?.length) return;
    // The message goes back as it came, reasoning and signatures included.
    messages.push(message);
    for (const { id, function: use } of message.tool_calls) {
      const answer = await web.call(use.name, parsed(use.arguments));
      messages.push({ role: "tool", tool_call_id: id, content: answer.text });
    }
  }
  throw new Error(`The model was not done after ${MAX_TURNS} turns.`);
}

await work().finally(() => web.close());
