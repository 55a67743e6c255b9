import { EngineProcess, unlessWrong } from "../engines/engine-process.mjs";
import { atNewOrigin } from "../sites/server.mjs";
import { smallPage } from "../sites/small-page.mjs";

/** One first visit, and the memory above `idleMb` while its session is open. */
async function costOf(engine, site, idleMb) {
  const { ms } = await atNewOrigin(site, (served) => engine.visit(served, { keepOpen: true }));
  const addedMb = engine.megabytes() - idleMb;
  await engine.closeKept();
  return { ms, addedMb };
}

async function bothSizes(engine, site) {
  await atNewOrigin(smallPage, (served) => engine.visit(served));
  const idleMb = engine.megabytes();
  const { addedMb } = await costOf(engine, site, idleMb);
  return { addedMb, tenfold: await costOf(engine, site.tenfold(), idleMb) };
}

/** `ms` is the time of a warm first visit at the ordinary size, which has already been measured. */
export async function measureGrowth(site, name, ms) {
  return { site: site.name, engine: name, ms, ...(await unlessWrong(() => EngineProcess.with(name, (engine) => bothSizes(engine, site)))) };
}
