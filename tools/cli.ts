#!/usr/bin/env node
// This is bundled alone, as one small file, so that a step of the shell costs little more than starting Node.
import { sessionOfStep } from "./shell/step-session.ts";

const args = process.argv.slice(2);
const session = sessionOfStep(args);
process.exitCode = await (session === undefined
  ? (await import("./launch.ts")).launch(args)
  : (await import("./cli/step.ts")).runStep(session, args));
