// One of the shell's sessions, with the policy that it was opened under, and the steps that commands take in it.
import { randomUUID } from "node:crypto";
import { writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { orAbort } from "../../base/abort.ts";
import { asLecternError, codeOf, LecternError } from "../../base/errors.ts";
import type { Lines } from "../../base/lines.ts";
import { takingTurns } from "../../base/turns.ts";
import type { Approver } from "../../session/approvals/types.ts";
import type { Answer } from "../answers/answers.ts";
import { errorAnswer } from "../answers/fence.ts";
import { workflowOf } from "../flow/save-flow.ts";
import type { Caller } from "../options/options.ts";
import { DEFAULT_ACCOUNT, Service } from "../service/service.ts";
import { argumentsOf, stepCommand } from "../shell/commands.ts";
import type { FromHolder, Outcome, Step, ToHolder } from "../shell/protocol.ts";
import { EXIT_FAILED, EXIT_OK, EXIT_USAGE, exitCodeOf, type Invocation, POLICY_FLAGS } from "./command.ts";
import { flagsOfStep } from "./help.ts";
import { invocationFrom, parse } from "./invocation.ts";
import { errorLine, jsonText } from "./terminal.ts";

type Flags = Invocation["flags"];

export class HeldSession {
  readonly #name: string;
  readonly #inTurn = takingTurns(1);
  #held: { service: Service; caller: Caller; policy: Flags } | undefined;

  constructor(name: string) {
    this.#name = name;
  }

  get isOpen(): boolean {
    return (this.#held?.service.resources.browser.sessions.size ?? 0) > 0;
  }

  async take(step: Step, lines: Lines<ToHolder, FromHolder>): Promise<Outcome> {
    try {
      const { operand, count } = stepCommand(step.command);
      const { values: flags, positionals } = parse(step.command, step.args, flagsOfStep(step.command));
      if (positionals.length < count[0] || positionals.length > count[1]) {
        throw new LecternError("bad_argument", `Usage: lectern ${step.command} ${operand} [flags]`.replace("  ", " "));
      }
      const take = () => this.#call(step, positionals, flags, lines);
      // Closing does not wait for a step that is stuck.
      const answer = await (step.command === "close" ? take() : this.#inTurn(take, lines.closed));
      const isUsage = !answer.ok && answer.error.message.startsWith("Bad arguments");
      const code = answer.ok ? EXIT_OK : isUsage ? EXIT_USAGE : EXIT_FAILED;
      if (flags.json) return { code, out: jsonText(answer) };
      // The shell knows a session by its name.
      const text = "session" in answer ? answer.text.replace(`session ${answer.session}`, `session ${this.#name}`) : answer.text;
      return answer.ok ? { code, out: text } : { code, err: text };
    } catch (error) {
      const failure = asLecternError(error);
      return { code: exitCodeOf(failure), err: errorLine(failure) };
    }
  }

  async close(): Promise<void> {
    await this.#held?.service.close();
  }

  async #call({ command, folder, canAsk }: Step, operands: string[], flags: Flags, lines: Lines<ToHolder, FromHolder>): Promise<Answer> {
    if (command === "open") await this.#admit(flags, folder);
    if (!this.#held) return errorAnswer(new LecternError("session_closed", 'No session is open. Open a page with "lectern open <url>".'));
    const { service, caller } = this.#held;
    if (command === "workflow")
      return written(resolve(folder, operands[0]), workflowOf(service, caller.run, caller.account ?? DEFAULT_ACCOUNT));
    const approve: Approver = async ({ question, signal }) => {
      lines.send({ question });
      const reply = await orAbort(lines.next(), signal);
      if (!reply || !("isApproved" in reply) || reply.isApproved === null) throw new Error("The input ended before an answer.");
      return reply.isApproved;
    };
    const session = service.resources.browser.sessions.ids[0];
    const face = { signal: lines.closed, approve: canAsk || service.options.approvals ? approve : undefined };
    const answer = await service.call(`web.${command}`, { ...argumentsOf(command, operands, flags), session }, caller, face);
    return "image" in answer && answer.image ? written(resolve(folder, operands[0]), Buffer.from(answer.image.data, "base64")) : answer;
  }

  /** A session keeps the policy that it was opened with. A later `open` may repeat it, or leave it out. */
  async #admit(flags: Flags, folder: string): Promise<void> {
    const given = Object.entries(flags).filter(([name]) => name in POLICY_FLAGS && name !== "engine");
    const policy = Object.fromEntries(given.map(([name, value]) => [name, name === "config" ? resolve(folder, value as string) : value]));
    if (this.#held && this.isOpen) {
      if (given.length === 0 || isDeepStrictEqual(policy, this.#held.policy)) return;
      throw new LecternError(
        "bad_argument",
        'The session was opened with other flags. Run "lectern close" first, or name another with --session.',
      );
    }
    await this.close();
    const { options, caller } = await invocationFrom("", { ...flags, ...policy });
    this.#held = { service: new Service(options), caller: { ...caller, run: caller.run ?? randomUUID() }, policy };
  }
}

async function written(path: string, content: string | Uint8Array): Promise<Answer> {
  await writeFile(path, content, { flag: "wx", mode: 0o600 }).catch((error) => {
    const why = codeOf(error) === "EEXIST" ? "exists already" : `cannot be written (${codeOf(error)})`;
    throw new LecternError("bad_argument", `${path} ${why}. Choose another name.`);
  });
  return { ok: true, text: `Saved as ${path}` };
}
