// `npm run errands`. See docs/performance.md.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { loadSites } from "../apps/catalogue.mjs";
import { perform } from "../apps/steps.mjs";
import { countIn, runSuite } from "../command.mjs";
import { geometricMean, median, sum } from "../statistics.mjs";
import * as lectern from "./lectern.mjs";
import * as playwright from "./playwright.mjs";

const HELP = `npm run errands -- [flags]

  --runs <n>  Timed runs of each errand (3)

See docs/performance.md.`;

const ERRANDS = [
  ["sites/classic", "sign in, return to the page asked for, sign out"],
  ["sites/react", "controlled form with a custom select"],
  ["sites/turbo", "422, then a redirect, with the CSRF cookie"],
  ["sites/swagger-ui", "try out a GET with a parameter"],
  ["widgets/mui", "autocomplete and select"],
  ["widgets/ag-grid", "edit a cell"],
];

const tokensIn = (text) => countTokens(text, { disallowedSpecial: new Set() });
const rowOf = (name, cells) => name.padEnd(28) + cells.map((cell) => String(cell).padStart(12)).join("");

/** Each run has a server of its own, since errands change what it holds. */
async function costOf({ server, newTab }, site, steps) {
  const [{ url, stop }, tab] = [await site.start(), newTab()];
  server.resetCounts();
  const began = performance.now();
  try {
    for (const step of steps) await perform(tab, step, url);
    return { ms: performance.now() - began, calls: server.calls, tokens: sum(server.texts.map(tokensIn)) };
  } finally {
    await tab.close();
    stop();
  }
}

/** For each driver, the median of each figure. The first run is not counted. */
async function compare(drivers, site, steps, runs) {
  const costs = drivers.map(() => []);
  for (let run = 0; run <= runs; run++) for (const [at, driver] of drivers.entries()) costs[at].push(await costOf(driver, site, steps));
  return costs.map(([, ...counted]) => ["ms", "calls", "tokens"].map((figure) => median(counted.map((cost) => cost[figure]))));
}

async function run(flags) {
  const [runs, sites] = [countIn(flags, "runs"), await loadSites(["sites", "widgets"])];
  const folder = mkdtempSync(join(tmpdir(), "lectern-errands-"));
  const drivers = [await lectern.launch(folder), await playwright.launch(folder)];
  try {
    console.log(rowOf("", ["ms", "Playwright", "calls", "Playwright", "tokens", "Playwright"]));
    const ratios = [];
    for (const [name, title] of ERRANDS) {
      const site = sites.find((each) => each.name === name);
      const [ours, theirs] = await compare(drivers, site, site.errands[title], runs);
      console.log(rowOf(name, ours.flatMap((figure, at) => [figure, theirs[at]]).map(Math.round)));
      ratios.push(ours.map((figure, at) => theirs[at] / figure));
    }
    console.log(
      rowOf(
        "Times less",
        ratios[0].flatMap((_, at) => [geometricMean(ratios.map((ratio) => ratio[at])).toFixed(2), ""]),
      ),
    );
    const lists = await Promise.all(drivers.map(({ server }) => server.toolList()));
    console.log(rowOf("The list of tools", ["", "", "", "", ...lists.map(tokensIn)]));
  } finally {
    for (const { server } of drivers) await server.close();
    rmSync(folder, { recursive: true });
  }
  return true;
}

await runSuite(HELP, { runs: { type: "string", default: "3" } }, run);
