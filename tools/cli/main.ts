// Reads the command line, and runs a command.
import { parseArgs } from "node:util";
import { asLecternError, codeOf, LecternError } from "../../base/errors.ts";
import { lookUp } from "../options/validation.ts";
import { VERSION } from "../options/version.ts";
import { COMMANDS } from "./catalogue.ts";
import { CALLER_FLAGS, EXIT_FAILED, EXIT_OK, EXIT_USAGE, type Invocation, parserOptions } from "./command.ts";
import { commandHelp, flagsOf, generalHelp, usageOf } from "./help.ts";
import { print, printError, remark } from "./terminal.ts";

/** Gives the exit code. */
export async function main([name, ...args]: string[]): Promise<number> {
  // A reader such as `head` may leave early, which is no fault.
  process.stdout.on("error", (error) => process.exit(codeOf(error) === "EPIPE" ? EXIT_OK : EXIT_FAILED));
  try {
    return await dispatch(name, args);
  } catch (error) {
    const failure = asLecternError(error);
    printError(failure);
    return failure.code === "bad_argument" ? EXIT_USAGE : EXIT_FAILED;
  }
}

async function dispatch(name: string | undefined, args: string[]): Promise<number> {
  if (name === undefined) return (remark(generalHelp()), EXIT_USAGE);
  if (name === "--version" || name === "-v") return (print(VERSION), EXIT_OK);
  if (name === "--help" || name === "-h" || name === "help")
    return (print(lookUp(COMMANDS, args[0]) ? commandHelp(args[0]) : generalHelp()), EXIT_OK);

  const command = lookUp(COMMANDS, name);
  if (!command) throw new LecternError("bad_argument", `There is no command "${name}". Use one of: ${Object.keys(COMMANDS).join(", ")}.`);
  const { values, positionals } = parse(name, args);
  if (values.help) return (print(commandHelp(name)), EXIT_OK);
  if (positionals.length !== (command.operand ? 1 : 0)) throw new LecternError("bad_argument", `Usage: ${usageOf(name)} [flags]`);
  const [{ run }, invocation] = await Promise.all([command.load(), invocationFrom(positionals[0], values)]);
  return run(invocation);
}

function parse(name: string, args: string[]): { values: Invocation["flags"]; positionals: string[] } {
  try {
    return parseArgs({ args, options: parserOptions(flagsOf(COMMANDS[name])), allowPositionals: true });
  } catch (error) {
    const [cause] = (error as Error).message.split(/\.\s/);
    throw new LecternError("bad_argument", `${cause}. See "lectern ${name} --help".`);
  }
}

async function invocationFrom(operand: string, flags: Invocation["flags"]): Promise<Invocation> {
  const { options, serve } = flags.config
    ? await (await import("./configuration.ts")).readConfiguration(flags.config as string)
    : { options: {}, serve: {} };
  const joined = (configured: string[] | undefined, flag: string) =>
    flags[flag] ? [...(configured ?? []), ...(flags[flag] as string[])] : configured;
  const { allowHosts, allowPrivate, userAgent, locale, timeZone, chromium, engine }: Invocation["options"] = options;
  return {
    operand,
    flags,
    serve,
    options: {
      ...options,
      allowHosts: joined(allowHosts, "allow-host"),
      allowPrivate: joined(allowPrivate, "allow-private"),
      userAgent: (flags["user-agent"] as string | undefined) ?? userAgent,
      chromium: chromium || (flags.chromium as true | undefined),
      engine: (flags.engine as typeof engine) ?? engine,
      locale: (flags.locale as string | undefined) ?? locale,
      timeZone: (flags["time-zone"] as string | undefined) ?? timeZone,
    },
    caller: Object.fromEntries(Object.keys(CALLER_FLAGS).map((key) => [key, flags[key]])),
  };
}
