// Every command but a step of the shell.
import { type EarlyThread, offerThread } from "../session/workers/thread.ts";
import { EXIT_OK } from "./cli/command.ts";

/** Gives the exit code. `thread` has been started for the first page, and `keepCompiled` is called when the work is done. */
export async function run(args: string[], thread: EarlyThread | undefined, keepCompiled: () => Promise<void>): Promise<number> {
  offerThread(thread);
  if (args[0] !== "--hold") return (await import("./cli/main.ts")).main(args).finally(keepCompiled);
  await (await import("./cli/holder.ts")).hold(args[1], keepCompiled);
  return EXIT_OK;
}
