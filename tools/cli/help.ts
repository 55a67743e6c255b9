import { COMMANDS } from "./catalogue.ts";
import { CALLER_FLAGS, type Command, COMMON_FLAGS, type Flag } from "./command.ts";

const EXIT_CODES = "Exit codes: 0 done, 1 the page or a step failed, 2 the command line or the configuration is wrong.";

export function flagsOf(command: Command): Record<string, Flag> {
  return { ...command.flags, ...(command.hasCaller && CALLER_FLAGS), ...COMMON_FLAGS };
}

export function usageOf(name: string): string {
  return `lectern ${name} ${COMMANDS[name].operand}`.trim();
}

export function generalHelp(): string {
  const commands = Object.entries(COMMANDS).map(([name, { summary }]): Row => [usageOf(name), summary]);
  return [
    "Lectern reads the web as Markdown, and follows links and fills forms by number.",
    columns([...commands, ["lectern --version", "Print the version"]]),
    `Every command takes:\n${flagRows(COMMON_FLAGS)}`,
    `"lectern <command> --help" shows a command's own flags.\n${EXIT_CODES}`,
  ].join("\n\n");
}

export function commandHelp(name: string): string {
  return [`Usage: ${usageOf(name)} [flags]`, `${COMMANDS[name].summary}.`, flagRows(flagsOf(COMMANDS[name])), EXIT_CODES].join("\n\n");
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
