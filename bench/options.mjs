import { countIn, parseCommandLine, userPath } from "./command.mjs";
import { BROWSERS, READERS } from "./engines/catalogue.mjs";
import { UsageError } from "./usage-error.mjs";

const EXTRAS = ["load", "growth", "cold-start"];

export const HELP = `npm run bench -- [flags]

  --sites <names>      Only these sites, with commas between them
  --engines <names>    Only these of ${[...BROWSERS, ...READERS].join(", ")}
  --skip <names>       Leave out these of ${EXTRAS.join(", ")}
  --runs <n>           Timed runs of each site (3)
  --fixtures <folder>  Your own sites, in place of the built-in ones
  --publish            Also write the chart to docs/benchmark.svg

See docs/benchmark.md.`;

const FLAGS = {
  sites: { type: "string" },
  engines: { type: "string" },
  skip: { type: "string" },
  runs: { type: "string", default: "3" },
  fixtures: { type: "string" },
  publish: { type: "boolean" },
  help: { type: "boolean" },
};

/** The known names that a flag lists, in their own order; all of them if it was not given. */
export function chosen(flag, list, known) {
  const names = list?.split(",").map((name) => name.trim()) ?? known;
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) throw new UsageError(`--${flag} has no "${unknown}". Choose from ${known.join(", ")}.`);
  return known.filter((name) => names.includes(name));
}

export function parseOptions(args) {
  const flags = parseCommandLine({ args, options: FLAGS }, HELP).values;
  return {
    ...flags,
    runs: countIn(flags, "runs"),
    engines: chosen("engines", flags.engines, [...BROWSERS, ...READERS]),
    skip: flags.skip ? chosen("skip", flags.skip, EXTRAS) : [],
    fixtures: flags.fixtures && userPath(flags.fixtures),
  };
}
