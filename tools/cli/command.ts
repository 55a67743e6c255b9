// The shape of a command, and the flags that all commands take.
import type { ParseArgsConfig } from "node:util";
import type { LecternError } from "../../base/errors.ts";
import type { ServeOptions } from "../http/serve-options.ts";
import type { Flag } from "../options/flags.ts";
import type { Caller, WebOptions } from "../options/options.ts";

export const EXIT_OK = 0;
export const EXIT_FAILED = 1;
export const EXIT_USAGE = 2;

export const exitCodeOf = ({ code }: LecternError): number => (code === "bad_argument" ? EXIT_USAGE : EXIT_FAILED);

export interface Invocation {
  operand: string;
  /** The command's own flags: text, a list of texts, or true. */
  flags: Record<string, string | string[] | boolean | undefined>;
  /** The configuration file's options, with the common flags added. */
  options: WebOptions;
  serve: ServeOptions;
  caller: Caller;
}

export interface Command {
  /** Its one operand, as the help shows it, or "" if it takes none. */
  operand: string;
  summary: string;
  flags: Record<string, Flag>;
  /** Whether it acts for one caller, whom flags can name. */
  hasCaller: boolean;
  /** Each command's code is loaded only when it runs. It gives the exit code. */
  load(): Promise<{ run(invocation: Invocation): Promise<number> }>;
}

export const COMMON_FLAGS: Record<string, Flag> = {
  "allow-host": { value: "pattern", repeatable: true, help: "Allow only these hosts: example.com, *.example.com, .example.com" },
  "allow-private": { value: "host", repeatable: true, help: "Open a private destination: host, host:port or a CIDR range" },
  chromium: { help: "Let pages that need it go to this machine's Chromium" },
  engine: { value: "name", help: "With --chromium: auto (the default), builtin or chromium" },
  robots: { help: "Refuse pages that a site's robots.txt disallows" },
  config: { value: "file", help: "Read options from a YAML or JSON file" },
  "user-agent": { value: "text", help: "Send this User-Agent" },
  locale: { value: "tag", help: "Tell pages and servers this language, such as de-DE" },
  "time-zone": { value: "name", help: "Set pages' clocks to this zone, such as Europe/Berlin" },
  help: { help: "Show this help" },
};

export const CALLER_FLAGS: Record<keyof Caller, Flag> = {
  profile: { value: "name", help: "Use, and keep, this profile's cookies and local storage" },
  egress: { value: "route", help: "Send all traffic through this configured proxy" },
  account: { value: "name", help: "Act under this account's policy" },
  agent: { value: "name", help: "Act under this agent's policy" },
  run: { value: "name", help: "Name the run, in the record and as its folder" },
};

/** What `open` takes for the whole of its session. */
export const POLICY_FLAGS: Record<string, Flag> = { ...CALLER_FLAGS, ...COMMON_FLAGS };

export function parserOptions(flags: Record<string, Flag>): ParseArgsConfig["options"] {
  const entries = Object.entries(flags).map(([name, { value, repeatable = false }]) => [
    name,
    { type: value ? "string" : "boolean", multiple: repeatable, ...(name === "help" && { short: "h" }) },
  ]);
  return Object.fromEntries(entries);
}
