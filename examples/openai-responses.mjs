// An agent on OpenAI's Responses API, with strict schemas.
// Usage: OPENAI_API_KEY=… node openai-responses.mjs <model> "<task>" [private host to open]
import { setTimeout as sleep } from "node:timers/promises";
import { createWeb } from "lectern";

const MAX_TURNS = 20;
const [model, task, ...allowPrivate] = process.argv.slice(2);
const { OPENAI_API_KEY: key, OPENAI_BASE_URL: base = "https://api.openai.com/v1" } = process.env;
const web = createWeb({ allowPrivate });

/** Asks again, twice at most, while the service is busy. */
async function post(body, retries = 2) {
  const response = await fetch(`${base}/responses`, {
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

async function work() {
  const input = [{ role: "user", content: task }];
  const tools = web.tools("openai-responses", { strict: true });
  for (let turn = 0; turn < MAX_TURNS; turn++) {
    const {
      status,
      output,
      incomplete_details: details,
    } = await post({ model, tools, input, store: false, include: ["reasoning.encrypted_content"] });
    // A reply that was cut may hold half a tool call.
    if (status !== "completed") throw new Error(`The model stopped early: ${details?.reason ?? status}`);
    for (const part of output.flatMap(({ type, content }) => (type === "message" ? content : []))) {
      if (part.type === "refusal") throw new Error(`The model refused: ${part.refusal}`);
      console.log(part.text);
    }
    const calls = output.filter(({ type }) => type === "function_call");
    if (!calls.length) return;
    // The output goes back as it came, reasoning included.
    input.push(...output);
    for (const { call_id, name, arguments: args } of calls) {
      const answer = await web.call(name, JSON.parse(args));
      input.push({ type: "function_call_output", call_id, output: answer.text });
    }
  }
  throw new Error(`The model was not done after ${MAX_TURNS} turns.`);
}

await work().finally(() => web.close());
