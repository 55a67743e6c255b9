// Runs a workflow's steps in order, as one run.
import { asLecternError, LecternError } from "../../base/errors.ts";
import { type Answer, type ErrorAnswer, orThrow } from "../answers/answers.ts";
import { fenced } from "../answers/fence.ts";
import type { Caller } from "../options/options.ts";
import type { FaceParts, Service } from "../service/service.ts";
import { runAgentStep } from "./agent-step.ts";
import type { Flow, Step } from "./flow.ts";
import { asText, substitute, substituteText } from "./template.ts";

export interface FlowRun {
  service: Service;
  caller: Caller;
  face: FaceParts;
  signal: AbortSignal;
}

type Result = Exclude<Answer, ErrorAnswer>;

/** Gives the last step's result. The first step that fails ends the run. */
export async function runFlow({ inputs, steps }: Flow, run: FlowRun): Promise<Result> {
  const results = new Map<string, Result>();
  for (const step of steps) {
    try {
      results.set(step.key, await runStep(step, { inputs, steps: Object.fromEntries(results) }, run));
    } catch (error) {
      const { code, message, quoted } = asLecternError(error);
      throw new LecternError(code, `Step "${step.key}" failed. ${message}`, quoted);
    }
  }
  return results.get(steps.at(-1)!.key)!;
}

async function runStep(step: Step, scope: object, run: FlowRun): Promise<Result> {
  if (step.kind === "agent") return runAgentStep(step, substituteText(step.prompt, scope, forPrompt), run);
  return orThrow<Result>(await run.service.call(step.tool, substitute(step.with, scope), run.caller, run.face));
}

/** What an earlier step brought from the web reaches a model fenced. A tool's `text` is so already. */
function forPrompt(value: unknown, [root, , field]: string[]): string {
  const isOwn = root === "inputs" || field === "session" || field === "text" || typeof value === "number" || typeof value === "boolean";
  return isOwn ? asText(value) : `${fenced("", [asText(value)])}\n`;
}
