#!/usr/bin/env node
import { sessionOfStep } from "./shell/client.ts";

const args = process.argv.slice(2);
const session = sessionOfStep(args);
// The worker is the slowest thing to start, so it starts before anything else has loaded.
if (args[0] === "--hold" || (args[0] === "read" && session === undefined))
  (await import("../session/builtin/main/thread.ts")).startThreadEarly();

if (session !== undefined) process.exitCode = await (await import("./cli/step.ts")).runStep(session, args);
else if (args[0] === "--hold") await (await import("./cli/holder.ts")).hold(args[1]);
else process.exitCode = await (await import("./cli/main.ts")).main(args);
