// lectern run
import { randomUUID } from "node:crypto";
import { LecternError } from "../../base/errors.ts";
import type { Answer } from "../answers/answers.ts";
import { errorAnswer } from "../answers/fence.ts";
import { readFlow } from "../flow/flow.ts";
import { runFlow } from "../flow/run-flow.ts";
import { EXIT_FAILED, EXIT_OK, type Invocation } from "./command.ts";
import { stopRequested } from "./signals.ts";
import { print, printError, printJson, printPage } from "./terminal.ts";
import { withService } from "./with-service.ts";

export async function run({ operand, flags, options, caller }: Invocation): Promise<number> {
  const flow = await readFlow(operand, Object.fromEntries(((flags.input ?? []) as string[]).map(parseInput)), options);
  return withService(options, async (service, face) => {
    const stop = new AbortController();
    void stopRequested().then(() => (stop.abort(new LecternError("session_closed", "The run was interrupted.")), service.close()));
    const flowRun = { service, face, caller: { ...caller, run: caller.run ?? randomUUID() }, signal: stop.signal };
    const result = await runFlow(flow, flowRun).catch((error) => errorAnswer(error, service.resources.mask));
    if (flags.json) printJson(result);
    else printResult(result);
    return result.ok ? EXIT_OK : EXIT_FAILED;
  });
}

function parseInput(pair: string): [string, string] {
  const [, name, value] = /^([\w-]+)=(.*)$/s.exec(pair) ?? [];
  if (!name) throw new LecternError("bad_argument", "--input takes name=value.");
  return [name, value];
}

function printResult(result: Answer): void {
  if (!result.ok) printError(result.error);
  else if ("data" in result) printJson(result.data);
  else if ("markdown" in result) printPage(result);
  else print("answer" in result ? result.answer : result.text);
}
