// `npm run apps`. See docs/testing.md.
import { readFileSync, writeFileSync } from "node:fs";
import { choiceIn, matching, runSuite } from "../command.mjs";
import { UsageError } from "../usage-error.mjs";
import { loadSites } from "./catalogue.mjs";
import { isExpected, updatedFailures } from "./known-failures.mjs";
import { perform } from "./steps.mjs";

const HELP = `npm run apps -- [flags] [words]

  words              Only the sites whose name holds one of these, such as sites/, widgets/ or turbo
  --driver chromium  Run the errands in Chromium, where all must pass
  --next             Also install and run the Next.js site
  --update           Rewrite the list of known failures from this run
  -v, --verbose      Show why each errand failed, and the page

See docs/testing.md.`;

const FLAGS = {
  driver: { type: "string", default: "lectern" },
  next: { type: "boolean" },
  update: { type: "boolean" },
  verbose: { type: "boolean", short: "v" },
};

const KNOWN_FAILURES = new URL("known-failures.json", import.meta.url);

const errandsOf = (site) => Object.entries(site.errands).map(([title, steps]) => ({ name: `${site.name}: ${title}`, steps }));

async function attempt(driver, url, { name, steps }) {
  const tab = await driver.newTab();
  const began = performance.now();
  let step;
  try {
    for (step of steps) await perform(tab, step, url);
    return { name, ms: performance.now() - began };
  } catch (error) {
    const failure = `at ${JSON.stringify(step)}: ${error.message.split("\n")[0]}`;
    return { name, ms: performance.now() - began, failure, page: await tab.dump() };
  } finally {
    await tab.close();
  }
}

function print({ name, ms, failure, page, expected, retried }, verbose) {
  const verdict = expected ? (failure ? "known" : "ok") : failure ? "FAIL" : "PASS";
  console.log(`${verdict.padEnd(6)}${name} (${Math.round(ms)} ms${retried ? ", second try" : ""})`);
  if (failure && (verbose || !expected)) console.log(`      ${failure}`);
  if (failure && verbose) console.log(page);
}

async function* outcomesOn(site, driver, known) {
  const { url, stop } = await site.start();
  try {
    for (const errand of errandsOf(site)) {
      const first = await attempt(driver, url, errand);
      // A busy machine can spoil one try.
      const outcome = isExpected(known, first) ? first : { ...(await attempt(driver, url, errand)), retried: true };
      yield { ...outcome, expected: isExpected(known, outcome) };
    }
  } finally {
    stop();
  }
}

/** The listed names, of the sites given, that no errand has. */
function goneFrom(sites, known) {
  const names = sites.flatMap(errandsOf).map(({ name }) => name);
  return known.filter((name) => !names.includes(name) && sites.some((site) => name.startsWith(`${site.name}: `)));
}

async function run(flags, words) {
  const driverName = choiceIn(flags, "driver", ["lectern", "chromium"]);
  if (flags.update && driverName !== "lectern") throw new UsageError("The known failures are Lectern's. Leave out --driver or --update.");
  const known = driverName === "lectern" ? JSON.parse(readFileSync(KNOWN_FAILURES, "utf8")) : [];
  const sites = matching(await loadSites(["sites", "widgets"], flags), words);
  const driver = await (await import(`./drivers/${driverName}.mjs`)).launch();
  const outcomes = [];
  try {
    for (const site of sites) {
      for await (const outcome of outcomesOn(site, driver, known)) {
        print(outcome, flags.verbose);
        outcomes.push(outcome);
      }
    }
  } finally {
    await driver.close();
  }

  const gone = goneFrom(sites, known);
  for (const name of gone) console.log(`GONE  ${name}`);
  const unexpected = outcomes.filter(({ expected }) => !expected).length + gone.length;
  console.log(`${outcomes.filter(({ failure }) => !failure).length} of ${outcomes.length} errands pass; ${unexpected} unexpected`);
  if (flags.update) writeFileSync(KNOWN_FAILURES, `${JSON.stringify(updatedFailures(known, outcomes, gone), null, 2)}\n`);
  else if (unexpected && driverName === "lectern") console.log("If that is meant, run again with --update, and commit the list.");
  return flags.update || unexpected === 0;
}

await runSuite(HELP, FLAGS, run);
