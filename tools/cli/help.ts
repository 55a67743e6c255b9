import type { Flag } from "../options/flags.ts";
import { lookUp } from "../options/validation.ts";
import { stepCommand } from "../shell/commands.ts";
import { STEP_COMMANDS } from "../shell/protocol.ts";
import { COMMANDS, flagsOf, usageOf } from "./catalogue.ts";
import { COMMON_FLAGS, POLICY_FLAGS } from "./command.ts";

const EXIT_CODES = "Exit codes: 0 done, 1 the page or a step failed, 2 the command line or the configuration is wrong.";

export function flagsOfStep(name: string): Record<string, Flag> {
  return { ...stepCommand(name).flags, ...(name === "open" && POLICY_FLAGS) };
}

const usageOfStep = (name: string): string => `lectern ${name} ${stepCommand(name).operand}`.trim();

/** `read` is both a command and a step. */
export function helpOn(name: string | undefined): string {
  const command = lookUp(COMMANDS, name);
  const forms = command ? [formOf(usageOf(name!), command.summary, flagsOf(command))] : [];
  if (name && STEP_COMMANDS.includes(name)) forms.push(formOf(usageOfStep(name), stepCommand(name).summary, flagsOfStep(name)));
  return forms.length > 0 ? [...forms, EXIT_CODES].join("\n\n") : generalHelp();
}

function formOf(usage: string, summary: string, flags: Record<string, Flag>): string {
  return [`Usage: ${usage} [flags]`, `${summary}.`, flagRows(flags)].join("\n\n");
}

function generalHelp(): string {
  const commands = Object.entries(COMMANDS).map(([name, { summary }]): Row => [usageOf(name), summary]);
  return [
    "Lectern reads the web as Markdown, and follows links and fills forms by number.",
    columns([...commands, ["lectern --version", "Print the version"]]),
    `Each of these is one step of a session that lives in the background:\n${columns(STEP_COMMANDS.map((name) => [usageOfStep(name), stepCommand(name).summary]))}`,
    `The first commands, and open, take:\n${flagRows(COMMON_FLAGS)}`,
    `"lectern <command> --help" shows a command's own flags.\n${EXIT_CODES}`,
  ].join("\n\n");
}

function flagRows(flags: Record<string, Flag>): string {
  const row = (name: string, { value, repeatable, help }: Flag): Row => [
    `--${name}${value ? ` <${value}>` : ""}`,
    repeatable ? `${help} (repeatable)` : help,
  ];
  return columns(Object.entries(flags).map(([name, flag]) => row(name, flag)));
}

type Row = [left: string, right: string];

export function columns(rows: Row[]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join("\n");
}
