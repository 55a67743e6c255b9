// Loads and runs any command but a step of the shell.
import type { Worker } from "node:worker_threads";
import { codeFolderIn, type EarlyThread, startThread, type ThreadStarted } from "../session/workers/thread.ts";

/** The build gives it. */
declare const COMMANDS_HASH: string;

/** Gives the exit code. */
export async function launch(args: string[]): Promise<number> {
  const defaultFolder = codeFolderIn();
  // The worker is the slowest thing to start, so it starts before anything else has loaded.
  const thread = args[0] === "read" || args[0] === "--hold" ? startThread(defaultFolder) : undefined;
  const { OwnScript } = await import("../session/workers/own-script.ts");
  const commands = new OwnScript<typeof import("./commands.ts")>(new URL("commands.cjs", import.meta.url), COMMANDS_HASH, defaultFolder);
  if (thread && args[0] === "read" && commands.isKept) putOffOptimizing(thread);

  let usedFolder: string | null = null;
  const early: EarlyThread | undefined = thread && ((folder) => ((usedFolder = folder), thread));
  return commands.run().run(args, early, () => commands.keep(usedFolder));
}

/**
 * V8 would begin to optimise QuickJS for the one page, and the process would wait 100 ms for that before it exits.
 * A changed flag voids all compiled code, Node's own too, so this waits until both threads have read theirs, and have none to write.
 */
function putOffOptimizing(thread: Worker): void {
  const { setFlagsFromString } = process.getBuiltinModule("node:v8");
  thread.once("message", ({ isKept }: ThreadStarted) => isKept && setFlagsFromString("--wasm-tiering-budget=50000000")).unref();
}
