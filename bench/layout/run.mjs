// `npm run layout`. See docs/layout.md.
import { countIn, matching, runSuite } from "../command.mjs";
import { median } from "../statistics.mjs";
import { compareKind } from "./agreement.mjs";
import { withEngines } from "./engines.mjs";
import { KINDS } from "./samples.mjs";
import { TIMINGS } from "./timings.mjs";

const STEPS = [...Object.keys(KINDS), "time"].map((name) => ({ name }));
const SHOWN_SAMPLES = 5;
const SHOWN_BOXES = 4;

const HELP = `npm run layout -- [flags] [words]

  words          Only these of ${STEPS.map(({ name }) => name).join(", ")}
  --pages <n>    Generated pages of each kind (500)
  --seed <n>     The first page's seed (1)
  --runs <n>     Timed runs of each page (3)
  -v, --verbose  Show the smallest pages that differ from Chromium

See docs/layout.md.`;

const FLAGS = {
  pages: { type: "string", default: "500" },
  seed: { type: "string", default: "1" },
  runs: { type: "string", default: "3" },
  verbose: { type: "boolean", short: "v" },
};

const percent = (share) => `${(share * 100).toFixed(1)}%`.padStart(6);
const edgesOf = ([, ...edges]) => edges.map((edge) => Number(edge.toFixed(1))).join(" ");

function printDifferences(differing) {
  for (const { seed, html, wrong } of differing.toSorted((a, b) => a.html.length - b.html.length).slice(0, SHOWN_SAMPLES)) {
    console.log(`\n  seed ${seed}: ${html}`);
    for (const { index, ours, theirs } of wrong.slice(0, SHOWN_BOXES)) {
      console.log(`    box ${index}, ${ours[0]}: ${edgesOf(ours)}; in Chromium ${edgesOf(theirs)}`);
    }
  }
}

async function printTimings(inBoth, runs) {
  for (const { name, html, measure } of TIMINGS) {
    const results = [];
    // The first run warms both engines, and is not counted.
    for (let run = 0; run <= runs; run++) results.push(await inBoth(html(), measure));
    const timeIn = (engine) => `${median(results.slice(1).map((result) => result[engine])).toFixed(0)} ms`.padStart(9);
    console.log(`${name.padEnd(32)}${timeIn("lectern")}, in Chromium${timeIn("chromium")}`);
  }
}

async function run(flags, words) {
  const [pages, seed, runs] = ["pages", "seed", "runs"].map((flag) => countIn(flags, flag));
  const steps = matching(STEPS, words);
  await withEngines(async (inBoth) => {
    for (const { name } of steps.filter((step) => step.name in KINDS)) {
      const { boxes, boxShare, pageShare, differing } = await compareKind(inBoth, name, seed, pages);
      console.log(
        `${name.padEnd(12)}${percent(boxShare)} of ${String(boxes).padStart(5)} boxes within a pixel, ${percent(pageShare)} of ${pages} pages wholly`,
      );
      if (flags.verbose) printDifferences(differing);
    }
    if (steps.some(({ name }) => name === "time")) await printTimings(inBoth, runs);
  });
  return true;
}

await runSuite(HELP, FLAGS, run);
