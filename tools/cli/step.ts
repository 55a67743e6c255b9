// A command that is one step of a session in the background.
import { takeStep } from "../shell/client.ts";
import type { Prompt } from "./prompt.ts";
import { print, remark, runCommand } from "./terminal.ts";

/** Gives the exit code. */
export function runStep(session: string, args: string[]): Promise<number> {
  let prompt: Prompt | undefined;
  async function ask(question: string): Promise<boolean | null> {
    prompt ??= new (await import("./prompt.ts")).Prompt();
    return prompt.ask({ question, signal: new AbortController().signal }).catch(() => null);
  }
  return runCommand(async () => {
    const { code, out, err } = await takeStep(session, args, ask).finally(() => prompt?.close());
    if (out !== undefined) print(out);
    if (err !== undefined) remark(err);
    return code;
  });
}
