// What passes between a command and the background process that holds its session.
import { statSync } from "node:fs";
import { VERSION } from "../options/version.ts";

export const DEFAULT_SESSION = "default";
export const STEP_COMMANDS = ["open", "read", "follow", "fill", "act", "back", "close", "extract", "ask", "screenshot", "save", "workflow"];

export interface Step {
  build: string;
  command: string;
  args: string[];
  /** The command's folder, from which its paths count. */
  folder: string;
  /** Its standard input is a terminal. */
  canAsk: boolean;
}

export type ToHolder = Step | { isApproved: boolean | null };

/** With "ending", the step was not taken, and the process is about to go. */
export type FromHolder = { question: string } | { ending: string } | Outcome;

export interface Outcome {
  code: number;
  out?: string;
  err?: string;
}

export const CLI_URL = new URL("cli.js", import.meta.url);

/** Differs once Lectern has been upgraded, or built again. */
export const currentBuild = (): string => `${VERSION} ${statSync(CLI_URL).ctimeMs}`;
