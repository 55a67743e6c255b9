// The process that holds one engine, and answers `EngineProcess`.
import { missingFrom } from "../expectation.mjs";
import { answerCommands } from "./answer-commands.mjs";

const engine = await (await import(`./${process.argv[2]}.mjs`)).launch();

async function act(session, base, { open, follow, fill, press }) {
  if (open) await session.open(new URL(open, base).href);
  if (follow) await session.follow(follow);
  if (fill) await session.fill(fill);
  if (press) await session.press(press);
}

async function takeSteps(session, url, steps) {
  const readings = [];
  for (const step of steps) {
    await act(session, url, step);
    const text = await session.read(step.expect);
    readings.push(text);
    const [missing] = missingFrom(text, step.expect);
    if (missing) throw new Error(`Step ${readings.length} did not show "${missing}".`);
  }
  return readings;
}

const keptSessions = [];

const commands = {
  cpuMs() {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1000;
  },
  async visit({ url, steps, keepOpen, withReadings }) {
    const began = performance.now();
    const session = await engine.newSession();
    try {
      const readings = await takeSteps(session, url, steps);
      return { ms: performance.now() - began, readings: withReadings ? readings : undefined };
    } finally {
      if (keepOpen) keptSessions.push(session);
      else await session.close();
    }
  },
  async closeKept() {
    for (const session of keptSessions.splice(0)) await session.close();
  },
};

answerCommands(commands, engine);
// jsdom and happy-dom run a page's promises in this process, where one that is rejected would end it.
process.on("unhandledRejection", () => {});
