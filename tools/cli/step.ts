// A command that is one step of a session in the background.
import { asLecternError, codeOf } from "../../base/errors.ts";
import { takeStep } from "../shell/client.ts";
import { EXIT_FAILED, EXIT_OK, EXIT_USAGE } from "./command.ts";
import type { Prompt } from "./prompt.ts";
import { print, printError, remark } from "./terminal.ts";

/** Gives the exit code. */
export async function runStep(session: string, args: string[]): Promise<number> {
  process.stdout.on("error", (error) => process.exit(codeOf(error) === "EPIPE" ? EXIT_OK : EXIT_FAILED));
  let prompt: Prompt | undefined;
  async function ask(question: string): Promise<boolean | null> {
    prompt ??= new (await import("./prompt.ts")).Prompt();
    return prompt.ask({ question, signal: new AbortController().signal }).catch(() => null);
  }
  try {
    const { code, out, err } = await takeStep(session, args, ask);
    if (out !== undefined) print(out);
    if (err !== undefined) remark(err);
    return code;
  } catch (error) {
    const failure = asLecternError(error);
    printError(failure);
    return failure.code === "bad_argument" ? EXIT_USAGE : EXIT_FAILED;
  } finally {
    prompt?.close();
  }
}
