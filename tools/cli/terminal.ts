// All that commands write. A page's text must not drive the terminal, so control characters never reach it.
import { asLecternError, codeOf } from "../../base/errors.ts";
import type { PageAnswer } from "../answers/answers.ts";
import { withEscapes } from "../answers/json.ts";
import { EXIT_FAILED, EXIT_OK, exitCodeOf } from "./command.ts";

const CONTROL = /[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;

function harmless(text: string): string {
  return text.replace(CONTROL, "");
}

export function print(text: string): void {
  process.stdout.write(`${harmless(text)}\n`);
}

export const jsonText = (value: unknown): string => withEscapes(JSON.stringify(value, null, 2), CONTROL);

export function printJson(value: unknown): void {
  print(jsonText(value));
}

/** For the person rather than the pipe. */
export function remark(text: string): void {
  process.stderr.write(`${harmless(text)}\n`);
}

export function errorLine({ code, message, quoted }: { code: string; message: string; quoted?: string }): string {
  return `lectern: ${message}${quoted ? ` ${JSON.stringify(quoted)}` : ""} (${code})`;
}

export function printError(error: Parameters<typeof errorLine>[0]): void {
  remark(errorLine(error));
}

/** Gives the command's exit code, and prints what it throws. */
export async function runCommand(command: () => Promise<number>): Promise<number> {
  // A reader such as `head` may leave early, which is no fault.
  process.stdout.on("error", (error) => process.exit(codeOf(error) === "EPIPE" ? EXIT_OK : EXIT_FAILED));
  try {
    return await command();
  } catch (error) {
    const failure = asLecternError(error);
    printError(failure);
    return exitCodeOf(failure);
  }
}

export function printPage({ markdown, status, notes }: PageAnswer): void {
  print(markdown.trimEnd());
  if (status >= 400) remark(`Note: The server answered with status ${status}.`);
  for (const note of notes) remark(`Note: ${note}`);
}
