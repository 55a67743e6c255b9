// In a new process: memory with many sessions open, and then, while they stay open, further sessions a second.
import { EngineProcess, unlessWrong } from "../engines/engine-process.mjs";
import { times } from "../sites/parts.mjs";
import { atNewOrigin } from "../sites/server.mjs";

export const OPEN_SESSIONS = 12;
export const AT_ONCE = 4;
const LOAD_MS = 3000;

async function memory(engine, served) {
  const openSession = () => engine.visit(served, { keepOpen: true });
  await openSession();
  const oneSessionMb = engine.megabytes();
  for (let open = 1; open < OPEN_SESSIONS; open++) await openSession();
  return { oneSessionMb, allSessionsMb: engine.megabytes() };
}

async function throughput(engine, served) {
  await Promise.all(times(AT_ONCE, () => engine.visit(served)));
  const began = performance.now();
  let done = 0;
  const keepVisiting = async () => {
    for (; performance.now() - began < LOAD_MS; done++) await engine.visit(served);
  };
  await Promise.all(times(AT_ONCE, keepVisiting));
  return { sessionsPerSecond: (done * 1000) / (performance.now() - began) };
}

export async function measureLoad(site, name) {
  const both = (engine) =>
    atNewOrigin(site, async (served) => ({ ...(await memory(engine, served)), ...(await throughput(engine, served)) }));
  return { site: site.name, engine: name, ...(await unlessWrong(() => EngineProcess.with(name, both))) };
}
