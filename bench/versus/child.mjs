// The process that holds one engine, so that its memory can be read from outside.
// An engine's `open(url)` gives `{ answer, wholeText(), close() }`, where `answer` is what an agent would be sent, or empty.
import { answerCommands } from "../engines/answer-commands.mjs";

const engine = await (await import(`./${process.argv[2]}.mjs`)).launch();

async function open({ url, keepOpen }) {
  const began = performance.now();
  const page = await engine.open(url);
  const ms = performance.now() - began;
  const wholeText = await page.wholeText();
  if (!keepOpen) await page.close();
  return { ms, answer: page.answer, engine: page.engine, wholeText };
}

answerCommands({ open }, engine);
