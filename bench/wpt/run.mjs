// `npm run wpt`. See docs/testing.md.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { choiceIn, countIn, matching, runSuite, userPath } from "../command.mjs";
import { findChromium } from "../engines/find-chromium.mjs";
import { UsageError } from "../usage-error.mjs";
import { LISTS, readList, writeList } from "./expected.mjs";
import { withLane } from "./lane.mjs";
import { obtainTests } from "./obtain.mjs";
import { countOf, percent, tally } from "./score.mjs";

const HELP = `npm run wpt -- [flags] [words]

  words              Only the files whose path holds one of these, such as dom/events
  --list <name>      Only one of ${LISTS.join(", ")}
  --wpt <folder>     A copy of the tests, in place of the one that is downloaded on first use
  --driver chromium  Run them in Chromium, against its own counts
  --jobs <n>         Engines at once (2)
  --update           Rewrite the expected counts from this run
  -v, --verbose      List the failing subtests of every file that passes fewer than Chromium

See docs/testing.md.`;

const FLAGS = {
  list: { type: "string" },
  wpt: { type: "string" },
  driver: { type: "string", default: "lectern" },
  jobs: { type: "string", default: "2" },
  update: { type: "boolean" },
  verbose: { type: "boolean", short: "v" },
};

const filesOf = (list) => Object.entries(readList(list)).map(([name, counts]) => ({ list, name, ...counts }));
const folderOf = ({ name }) => name.match(/^(html\/semantics\/[^/]+|(html|dom|css)\/[^/]+|[^/]+)(?=\/)/)[0];

function requireFiles(root, files) {
  const missing = ["resources/testharness.js", ...files.map(({ name }) => name)].find((name) => !existsSync(join(root, name)));
  if (missing) throw new UsageError(`${root} has no ${missing}. --wpt takes testing/web-platform/tests of Firefox 140.12.0esr.`);
}

function print({ name, count, expected, chromium, result }, verbose) {
  if (count === expected && !(verbose && count < chromium)) return;
  const verdict = count === expected ? "known" : count < expected ? "FAIL" : "PASS";
  const ending = result.status === "ok" ? "" : `; ${result.status} ${result.message}`;
  const heading = `${verdict.padEnd(6)}${name}: ${count} pass, ${expected} expected, ${chromium} in Chromium${ending}`;
  const lines = [heading, ...(verbose ? result.failures : [])];
  console.log(lines.map((line) => line.replace(/\p{Cc}+/gu, " ")).join("\n      "));
}

async function runAll(files, root, { driver, jobs, verbose }) {
  const queue = [...files];
  const outcomes = [];
  async function drain(runFile) {
    while (queue.length > 0) {
      const file = queue.shift();
      const expected = file[driver];
      let result = await runFile(file.name);
      // A busy machine can spoil one try.
      if (countOf(result) !== expected) result = await runFile(file.name);
      outcomes.push({ ...file, expected, result, count: countOf(result) });
      print(outcomes.at(-1), verbose);
    }
  }
  await Promise.all(Array.from({ length: jobs }, () => withLane(root, driver, drain)));
  return outcomes;
}

function printScore(title, outcomes) {
  const { share, passed, total } = tally(outcomes);
  console.log(
    `${title.padEnd(26)}${percent(share).padStart(7)}${String(outcomes.length).padStart(5)} files${`${passed}/${total}`.padStart(15)} subtests`,
  );
}

function printList(list, outcomes) {
  console.log();
  printScore(list, outcomes);
  for (const folder of new Set(outcomes.map(folderOf).sort()))
    printScore(
      `  ${folder}`,
      outcomes.filter((outcome) => folderOf(outcome) === folder),
    );
}

function update(list, outcomes, driver) {
  const counts = readList(list);
  for (const { name, count } of outcomes) counts[name][driver] = count;
  writeList(list, counts);
}

async function run(flags, words) {
  const driver = choiceIn(flags, "driver", ["lectern", "chromium"]);
  const jobs = countIn(flags, "jobs");
  const lists = flags.list ? [choiceIn(flags, "list", LISTS)] : LISTS;
  const files = matching(lists.flatMap(filesOf), words);
  if (driver === "chromium") findChromium();
  const root = flags.wpt ? userPath(flags.wpt) : obtainTests();
  requireFiles(root, files);

  const outcomes = await runAll(files, root, { driver, jobs, verbose: flags.verbose });
  for (const list of new Set(files.map((file) => file.list))) {
    const listed = outcomes.filter((outcome) => outcome.list === list);
    printList(list, listed);
    if (flags.update) update(list, listed, driver);
  }
  const unexpected = outcomes.filter(({ count, expected }) => count !== expected).length;
  console.log(`\n${unexpected} of ${outcomes.length} files differ from their expected results`);
  if (unexpected && !flags.update) console.log("If that is meant, run again with --update, and commit the lists.");
  return flags.update || unexpected === 0;
}

await runSuite(HELP, FLAGS, run);
