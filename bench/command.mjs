// What the commands in this folder share.
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { UsageError } from "./usage-error.mjs";

export function parseCommandLine(config, help) {
  try {
    return parseArgs(config);
  } catch (error) {
    throw new UsageError(`${error.message}\n\n${help}`);
  }
}

/** A `UsageError` is reported without a stack, and with the exit code 2. */
export async function runCommand(run) {
  try {
    await run();
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    console.error(error.message);
    process.exitCode = 2;
  }
}

/** Calls `run(flags, positionals)`, which tells whether the suite passed. */
export function runSuite(help, options, run) {
  return runCommand(async () => {
    const { values, positionals } = parseCommandLine({ allowPositionals: true, options: { ...options, help: { type: "boolean" } } }, help);
    if (values.help) console.log(help);
    else if (!(await run(values, positionals))) process.exitCode = 1;
  });
}

export function countIn(flags, flag) {
  if (!/^[1-9]\d*$/.test(flags[flag])) throw new UsageError(`--${flag} takes a whole number from 1, not "${flags[flag]}".`);
  return Number(flags[flag]);
}

export function choiceIn(flags, flag, known) {
  if (!known.includes(flags[flag])) throw new UsageError(`--${flag} has no "${flags[flag]}". Choose from ${known.join(", ")}.`);
  return flags[flag];
}

/** npm runs a script from the package's root, and names the folder that the user was in. */
export const userPath = (path) => resolve(process.env.INIT_CWD ?? "", path);

/** The items whose `name` holds one of the words; all of them if there are no words. */
export function matching(items, words) {
  const unmatched = words.find((word) => !items.some(({ name }) => name.includes(word)));
  if (unmatched) throw new UsageError(`No name holds "${unmatched}". Give a part of a name, such as ${items[0].name}.`);
  return items.filter(({ name }) => words.length === 0 || words.some((word) => name.includes(word)));
}
