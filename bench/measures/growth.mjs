import { EngineProcess, unlessWrong } from "../engines/engine-process.mjs";
import { atNewOrigin } from "../sites/server.mjs";
import { smallPage } from "../sites/small-page.mjs";

/** One first visit, whose session stays open, and the memory that it adds. */
async function costOf(engine, site) {
  const before = engine.megabytes();
  const { ms } = await atNewOrigin(site, (served) => engine.visit(served, { keepOpen: true }));
  return { ms, addedMb: engine.megabytes() - before };
}

async function bothSizes(engine, site) {
  await atNewOrigin(smallPage, (served) => engine.visit(served));
  const { addedMb } = await costOf(engine, site);
  return { addedMb, tenfold: await costOf(engine, site.tenfold()) };
}

/** `ms` is the time of a warm first visit at the ordinary size, which has already been measured. */
export async function measureGrowth(site, name, ms) {
  return { site: site.name, engine: name, ms, ...(await unlessWrong(() => EngineProcess.with(name, (engine) => bothSizes(engine, site)))) };
}
