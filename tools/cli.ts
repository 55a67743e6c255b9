#!/usr/bin/env node
// This is bundled alone, as one small file, so that a step of the shell costs little more than starting Node.
import { runStep } from "./cli/step.ts";
import { sessionOfStep } from "./shell/client.ts";

const args = process.argv.slice(2);
const session = sessionOfStep(args);
process.exitCode = await (session === undefined ? runOtherCommand() : runStep(session, args));

async function runOtherCommand(): Promise<number> {
  // The worker is the slowest thing to start, so it starts before anything else has loaded.
  const { codeFolderIn, startThread } = await import("../session/workers/thread.ts");
  const thread = args[0] === "read" || args[0] === "--hold" ? startThread(codeFolderIn(), args[0] === "read") : undefined;
  const { run }: typeof import("./commands.ts") = await import(new URL("commands.js", import.meta.url).href);
  return run(args, thread);
}
