// Reads the command line, and runs a command.
import { LecternError } from "../../base/errors.ts";
import { lookUp } from "../options/validation.ts";
import { VERSION } from "../options/version.ts";
import { STEP_COMMANDS } from "../shell/protocol.ts";
import { COMMANDS, flagsOf, usageOf } from "./catalogue.ts";
import { EXIT_OK, EXIT_USAGE } from "./command.ts";
import { invocationFrom, parse } from "./invocation.ts";
import { print, remark, runCommand } from "./terminal.ts";

/** Gives the exit code. */
export function main([name, ...args]: string[]): Promise<number> {
  return runCommand(() => dispatch(name, args));
}

async function dispatch(name: string | undefined, args: string[]): Promise<number> {
  if (name === undefined) return (remark(await helpOn(undefined)), EXIT_USAGE);
  if (name === "--version" || name === "-v") return (print(VERSION), EXIT_OK);
  if (name === "--help" || name === "-h" || name === "help") return (print(await helpOn(args[0])), EXIT_OK);

  const command = lookUp(COMMANDS, name);
  // A step comes here only for its help.
  if (!command && STEP_COMMANDS.includes(name)) return (print(await helpOn(name)), EXIT_OK);
  const names = [...new Set([...Object.keys(COMMANDS), ...STEP_COMMANDS])];
  if (!command) throw new LecternError("bad_argument", `There is no command "${name}". Use one of: ${names.join(", ")}.`);
  const { values, positionals } = parse(name, args, flagsOf(command));
  if (values.help) return (print(await helpOn(name)), EXIT_OK);
  if (positionals.length !== (command.operand ? 1 : 0)) throw new LecternError("bad_argument", `Usage: ${usageOf(name)} [flags]`);
  const [{ run }, invocation] = await Promise.all([command.load(), invocationFrom(positionals[0], values)]);
  return run(invocation);
}

const helpOn = async (name: string | undefined): Promise<string> => (await import("./help.ts")).helpOn(name);
