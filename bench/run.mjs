// `npm run bench`. See docs/benchmark.md.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { runCommand } from "./command.mjs";
import { BROWSERS, READERS } from "./engines/catalogue.mjs";
import { measureAll } from "./measure.mjs";
import { chosen, HELP, parseOptions } from "./options.mjs";
import { chartOf } from "./report/chart.mjs";
import { wrongRows } from "./report/comparison.mjs";
import { markdownOf } from "./report/markdown.mjs";
import { builtInSites } from "./sites/built-in.mjs";
import { sitesIn } from "./sites/folder.mjs";
import { UsageError } from "./usage-error.mjs";

function chooseSites({ fixtures, sites }) {
  const all = fixtures ? sitesIn(fixtures) : builtInSites();
  const known = all.map(({ name }) => name);
  const names = chosen("sites", sites, known);
  return all.filter(({ name }) => names.includes(name));
}

function save(path, text) {
  const file = fileURLToPath(new URL(path, import.meta.url));
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
  console.error(`Wrote ${file}`);
}

async function run(options) {
  if (options.help) return console.log(HELP);
  if (process.platform !== "linux") throw new UsageError("The benchmark reads CPU time and memory from /proc. Run it on Linux.");
  const results = await measureAll(chooseSites(options), options);
  const chart = chartOf(results);
  save("results/results.json", `${JSON.stringify(results, null, 2)}\n`);
  save("results/chart.svg", chart);
  if (options.publish) save("../docs/benchmark.svg", chart);
  console.log(`\n${markdownOf(results)}`);
  if (wrongRows(results).some(({ engine, command }) => command || [BROWSERS[0], READERS[0]].includes(engine))) process.exitCode = 1;
}

await runCommand(() => run(parseOptions(process.argv.slice(2))));
