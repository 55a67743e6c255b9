// Tells a step of the shell from any other command, before anything else has loaded.
import { parseArgs } from "node:util";
import { DEFAULT_SESSION, STEP_COMMANDS } from "./protocol.ts";

const SWITCHES = Object.fromEntries(["json", "debug", "chromium", "robots", "help"].map((name) => [name, { type: "boolean" as const }]));

/** The session that a command line is a step of. Undefined for any other command, as `read` with an address is, and for help. */
export function sessionOfStep([command, ...args]: string[]): string | undefined {
  if (!STEP_COMMANDS.includes(command)) return undefined;
  // Any other flag is taken to have a value.
  const named = args.flatMap((arg) => /^--([\w-]+)$/.exec(arg)?.[1] ?? []).map((name) => [name, { type: "string" }]);
  const { values, positionals } = parseArgs({ args, options: { ...Object.fromEntries(named), ...SWITCHES }, strict: false });
  const { session = DEFAULT_SESSION, help, h } = values as Record<string, unknown>;
  return help || h || (command === "read" && positionals.length > 0) ? undefined : String(session);
}
