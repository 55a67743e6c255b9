import { EngineProcess, unlessWrong } from "../engines/engine-process.mjs";
import { atNewOrigin } from "../sites/server.mjs";
import { smallPage } from "../sites/small-page.mjs";

/** The memory above `idleMb` while a first visit's session is open. */
async function addedBy(engine, site, idleMb) {
  await atNewOrigin(site, (served) => engine.visit(served, { keepOpen: true }));
  const addedMb = engine.megabytes() - idleMb;
  await engine.closeKept();
  return addedMb;
}

async function bothSizes(engine, site) {
  await atNewOrigin(smallPage, (served) => engine.visit(served));
  const [idleMb, large] = [engine.megabytes(), site.tenfold()];
  const [addedMb, addedByLarge] = [await addedBy(engine, site, idleMb), await addedBy(engine, large, idleMb)];
  // The process is warm by now, as it was for the ordinary size.
  const { ms } = await atNewOrigin(large, (served) => engine.visit(served));
  return { addedMb, tenfold: { ms, addedMb: addedByLarge } };
}

/** `ms` is the time of a warm first visit at the ordinary size, which has already been measured. */
export async function measureGrowth(site, name, ms) {
  return { site: site.name, engine: name, ms, ...(await unlessWrong(() => EngineProcess.with(name, (engine) => bothSizes(engine, site)))) };
}
