#!/usr/bin/env node
import { startThreadEarly } from "../session/builtin/main/thread.ts";

// The worker is the slowest thing to start, so it starts before anything else has loaded.
const args = process.argv.slice(2);
if (args[0] === "read") startThreadEarly();

const { main } = await import("./cli/main.ts");
process.exitCode = await main(args);
