import type { Flag } from "../options/flags.ts";
import { CALLER_FLAGS, type Command, COMMON_FLAGS } from "./command.ts";

export const COMMANDS: Record<string, Command> = {
  read: {
    operand: "<url or file>",
    summary: "Print a page as Markdown",
    flags: {
      view: { value: "view", help: "main (the default), full or article" },
      scripts: { value: "when", help: "auto (the default), on or off" },
      "max-chars": { value: "n", help: "Cut the page into parts of this length" },
      page: { value: "n", help: "Print this part" },
      json: { help: "Print the whole answer as JSON" },
      debug: { help: "Show console output, script errors and requests" },
    },
    hasCaller: true,
    load: () => import("./read.ts"),
  },
  browse: {
    operand: "<url>",
    summary: "Follow links and fill forms by number, at a prompt",
    flags: {},
    hasCaller: true,
    load: () => import("./browse.ts"),
  },
  mcp: {
    operand: "",
    summary: "Serve the tools over MCP on standard input and output",
    flags: { workflow: { value: "file", help: "Keep the connection's steps in this new file, as a workflow" } },
    hasCaller: true,
    load: () => import("./mcp.ts"),
  },
  serve: {
    operand: "",
    summary: "Serve the tools over HTTP, as JSON routes and as MCP",
    flags: {
      port: { value: "n", help: "The port, 7717 by default; 0 picks a free one" },
      host: { value: "address", help: "The interface, 127.0.0.1 by default; any other than loopback needs tokens" },
    },
    hasCaller: false,
    load: () => import("./serve.ts"),
  },
  run: {
    operand: "<flow.yaml>",
    summary: "Run a workflow, and print its last step's result",
    flags: {
      input: { value: "name=value", repeatable: true, help: "Give the workflow an input" },
      json: { help: "Print the result as JSON" },
    },
    hasCaller: true,
    load: () => import("./run.ts"),
  },
  skill: {
    operand: "",
    summary: "Print a skill that teaches an agent these commands",
    flags: { install: { value: "folder", help: "Write it into a folder of skills, such as .claude/skills or .agents/skills" } },
    hasCaller: false,
    load: () => import("./skill.ts"),
  },
  login: {
    operand: "<url> --profile <name>",
    summary: "Sign in yourself, in a Chromium window, and keep the result as a profile",
    flags: {},
    hasCaller: true,
    load: () => import("./login.ts"),
  },
  import: {
    operand: "<file> --profile <name>",
    summary: "Add exported cookies or Playwright's storage state to a profile",
    flags: {},
    hasCaller: true,
    load: () => import("./import.ts"),
  },
};

export function flagsOf(command: Command): Record<string, Flag> {
  return { ...command.flags, ...(command.hasCaller && CALLER_FLAGS), ...COMMON_FLAGS };
}

export function usageOf(name: string): string {
  return `lectern ${name} ${COMMANDS[name].operand}`.trim();
}
