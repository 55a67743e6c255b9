// Every command but a step of the shell.
import { startThreadEarly } from "../session/workers/thread.ts";

// The worker is the slowest thing to start, so it starts before anything else has loaded.
const args = process.argv.slice(2);
if (args[0] === "read" || args[0] === "--hold") startThreadEarly(args[0] === "read");

if (args[0] === "--hold") await (await import("./cli/holder.ts")).hold(args[1]);
else process.exitCode = await (await import("./cli/main.ts")).main(args);
