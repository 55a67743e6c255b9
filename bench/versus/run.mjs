// `npm run versus`. See docs/performance.md.
import { setTimeout as sleep } from "node:timers/promises";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { loadSites } from "../apps/catalogue.mjs";
import { latency } from "../apps/kit/server.mjs";
import { countIn, runSuite } from "../command.mjs";
import { EngineProcess } from "../engines/engine-process.mjs";
import { findChromium } from "../engines/find-chromium.mjs";
import { savedPagesIn, serveSavedPages } from "../saved-pages.mjs";
import { geometricMean } from "../statistics.mjs";
import { UsageError } from "../usage-error.mjs";

const HELP = `npm run versus -- <folder> [flags]

  folder       Saved pages
  --every <n>  Take every nth of them (6)
  --engine <name>  Lectern's engine: builtin (the default), chromium or auto

See docs/performance.md.`;

const FLAGS = { every: { type: "string", default: "6" }, engine: { type: "string", default: "builtin" } };

const WARM_UP_PAGES = 3;
const OPEN_APPS = 12;
/** An agent thinks for about this long between two calls. */
const IDLE_MS = 5000;
/** A page that holds Chromium this long says nothing of speed. */
const STUCK_MS = 5000;

const withEngine = (name, use) => EngineProcess.with(name, use, new URL("child.mjs", import.meta.url));
const wordsOf = (text) => new Set(text.toLowerCase().match(/\p{L}{4,}/gu));
const tokensOf = ({ answer }) => countTokens(answer, { disallowedSpecial: new Set() });
const rowOf = (name, cells) => name.slice(0, 40).padEnd(41) + cells.map((cell) => String(cell).padStart(9)).join("");

function hasHalfTheWords(ours, theirs) {
  const [got, wanted] = [wordsOf(ours.wholeText), [...wordsOf(theirs.wholeText)]];
  return ours.answer !== "" && wanted.filter((word) => got.has(word)).length >= wanted.length / 2;
}

/** For each page, how many times less Lectern takes. A page that it has not read wins nothing. */
async function compare(title, pages, [lectern, chromium]) {
  console.log(`\n${rowOf(title, ["ms", "Chromium", "tokens", "Chromium"])}`);
  const ratios = [];
  for (const { name, url } of pages) {
    const [ours, theirs] = [await lectern.ask("open", { url }), await chromium.ask("open", { url })];
    if (!theirs.answer || theirs.ms > STUCK_MS) {
      console.log(`${rowOf(name, [])}left out: Chromium failed or was stuck`);
      continue;
    }
    const read = hasHalfTheWords(ours, theirs);
    const [ourTokens, theirTokens] = [ours, theirs].map(tokensOf);
    console.log(
      rowOf(name, [ours.ms, theirs.ms, ourTokens, theirTokens].map(Math.round)) +
        (read ? "" : "  not read") +
        (ours.engine === "chromium" ? "  in Chromium" : ""),
    );
    const time = theirs.ms / ours.ms;
    ratios.push(read ? { read, time, tokens: theirTokens / ourTokens } : { read, time: Math.min(1, time), tokens: 1 });
  }
  return ratios;
}

async function compareAll(pages, apps, engines) {
  for (const { url } of pages.slice(0, WARM_UP_PAGES)) for (const engine of engines) await engine.ask("open", { url });
  return {
    first: await compare("Applications, first visit", apps, engines),
    saved: await compare("Saved pages", pages, engines),
    repeat: await compare("Applications, again", apps, engines),
  };
}

function megabytesWith(apps, name) {
  return withEngine(name, async (engine) => {
    for (const { url } of apps.slice(0, OPEN_APPS)) await engine.ask("open", { url, keepOpen: true });
    await sleep(IDLE_MS);
    return engine.megabytes();
  });
}

function printFigures({ first, saved, repeat }, ourMegabytes, theirMegabytes) {
  const meanOf = (ratios, figure) => geometricMean(ratios.map((ratio) => ratio[figure]));
  const figures = {
    [`Time, ${saved.length} saved pages`]: meanOf(saved, "time"),
    [`Time, ${first.length} applications, first visit`]: meanOf(first, "time"),
    [`Time, ${repeat.length} applications, again`]: meanOf(repeat, "time"),
    "Tokens, saved pages": meanOf(saved, "tokens"),
    [`Memory, ${OPEN_APPS} open (${Math.round(ourMegabytes)} MB against ${Math.round(theirMegabytes)} MB)`]: theirMegabytes / ourMegabytes,
  };
  console.log("\nTimes less than Chromium");
  for (const [title, ratio] of Object.entries(figures)) console.log(rowOf(title, [ratio.toFixed(2)]));
  console.log(rowOf("Pages not read", [[...saved, ...repeat].filter(({ read }) => !read).length]));
}

async function startApp({ name, start, errands }) {
  const { url, stop } = await start();
  const [[firstStep]] = Object.values(errands);
  return { name, url: new URL(firstStep.open, url).href, stop };
}

async function run(flags, [folder]) {
  const every = countIn(flags, "every");
  const sample = savedPagesIn(folder).filter(({ charset }, index) => index % every === 0 && charset === "utf-8");
  if (sample.length === 0) throw new UsageError("None of the pages taken is in UTF-8. Try --every 1.");
  if (process.platform !== "linux") throw new UsageError("Memory is read from /proc. Run this on Linux.");
  findChromium();
  process.env.LECTERN_BENCH_ENGINE = flags.engine;

  latency.ms = 0;
  const apps = await Promise.all((await loadSites(["sites"])).map(startApp));
  const server = await serveSavedPages(sample);
  const pages = sample.map((page) => ({ name: page.name, url: server.urlOf(page) }));
  const ratios = await withEngine("lectern", (lectern) =>
    withEngine("chromium", (chromium) => compareAll(pages, apps, [lectern, chromium])),
  );
  printFigures(ratios, await megabytesWith(apps, "lectern"), await megabytesWith(apps, "chromium"));
  for (const { stop } of [server, ...apps]) stop();
  return true;
}

await runSuite(HELP, FLAGS, run);
