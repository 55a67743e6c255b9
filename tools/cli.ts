#!/usr/bin/env node
// This is bundled alone, as one small file, so that a step of the shell costs little more than starting Node.
import { runStep } from "./cli/step.ts";
import { sessionOfStep } from "./shell/client.ts";

const args = process.argv.slice(2);
const session = sessionOfStep(args);
if (session === undefined) await import(new URL("commands.js", import.meta.url).href);
else process.exitCode = await runStep(session, args);
