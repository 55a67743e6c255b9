// Time, CPU and tokens for each site, with the engines taking turns so that a change in the machine's load falls on all of them.
import { setTimeout as sleep } from "node:timers/promises";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { TEXT_ONLY } from "../engines/catalogue.mjs";
import { EngineProcess, unlessWrong } from "../engines/engine-process.mjs";
import { atNewOrigin } from "../sites/server.mjs";
import { mean, median, sum } from "../statistics.mjs";

/** Lets an engine finish closing a session, so that the work counts as its own and does not slow the next. */
const TIDYING_MS = 40;

const tokensOf = (text) => countTokens(text, { disallowedSpecial: new Set() });

async function check(engine, site) {
  const { readings } = await atNewOrigin(site, (served) => engine.visit(served, { withReadings: true }));
  return { tokens: TEXT_ONLY.includes(engine.name) ? undefined : sum(readings.map(tokensOf)), samples: [] };
}

async function timedVisit(engine, served) {
  const cpuBefore = await engine.cpuMs();
  const { ms } = await engine.visit(served);
  await sleep(TIDYING_MS);
  return { ms, cpuMs: (await engine.cpuMs()) - cpuBefore };
}

async function addSample(row, engine, site) {
  const visitTwice = async (served) => ({ first: await timedVisit(engine, served), repeat: await timedVisit(engine, served) });
  return { samples: [...row.samples, await atNewOrigin(site, visitTwice)] };
}

function figuresOf({ site, engine, wrong, tokens, samples }) {
  const names = { site: site.name, engine: engine.name };
  if (wrong) return { ...names, wrong };
  const summary = (kind) => ({ ms: median(samples.map((pair) => pair[kind].ms)), cpuMs: mean(samples.map((pair) => pair[kind].cpuMs)) });
  return { ...names, first: summary("first"), repeat: summary("repeat"), tokens, samples };
}

/** Gives a row for each site and engine. Checking every site first also warms the engines. */
export async function measureVisits(sites, names, runs) {
  const engines = names.map((name) => new EngineProcess(name));
  const rows = sites.flatMap((site) => engines.map((engine) => ({ site, engine })));
  try {
    for (const row of rows) Object.assign(row, await unlessWrong(() => check(row.engine, row.site)));
    for (let run = 0; run < runs; run++) {
      for (const row of rows.filter(({ wrong }) => !wrong))
        Object.assign(row, await unlessWrong(() => addSample(row, row.engine, row.site)));
    }
    return rows.map(figuresOf);
  } finally {
    await Promise.all(engines.map((engine) => engine.stop()));
  }
}
