// From a command line to its flags, and to the options that they and the configuration give.
import { parseArgs } from "node:util";
import { LecternError } from "../../base/errors.ts";
import type { Flag } from "../options/flags.ts";
import { CALLER_FLAGS, type Invocation, parserOptions } from "./command.ts";

export function parse(name: string, args: string[], flags: Record<string, Flag>): { values: Invocation["flags"]; positionals: string[] } {
  try {
    return parseArgs({ args, options: parserOptions(flags), allowPositionals: true });
  } catch (error) {
    const [cause] = (error as Error).message.split(/\.\s/);
    throw new LecternError("bad_argument", `${cause}. See "lectern ${name} --help".`);
  }
}

export async function invocationFrom(operand: string, flags: Invocation["flags"]): Promise<Invocation> {
  const { options, serve } = flags.config
    ? await (await import("./configuration.ts")).readConfiguration(flags.config as string)
    : { options: {}, serve: {} };
  const joined = (configured: string[] | undefined, flag: string) =>
    flags[flag] ? [...(configured ?? []), ...(flags[flag] as string[])] : configured;
  const { allowHosts, allowPrivate, userAgent, locale, timeZone, chromium, engine, robots }: Invocation["options"] = options;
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
      robots: (flags.robots as true | undefined) ?? robots,
      engine: (flags.engine as typeof engine) ?? engine,
      locale: (flags.locale as string | undefined) ?? locale,
      timeZone: (flags["time-zone"] as string | undefined) ?? timeZone,
    },
    caller: Object.fromEntries(Object.keys(CALLER_FLAGS).map((key) => [key, flags[key]])),
  };
}
