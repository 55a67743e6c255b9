// Over MCP a question ends the request, and the client repeats the call with the reply. The call itself is made only once:
// it waits here, and a repeat joins it.
import { randomUUID } from "node:crypto";
import { LecternError } from "../../engine/errors.ts";
import { LONGEST_TIMER_MS } from "../../engine/units.ts";
import type { Approver } from "../../session/approvals/types.ts";
import type { Answer } from "../answers.ts";
import { errorAnswer } from "../fence.ts";

export interface Question {
  /** Unguessable, and good only for the caller and the call that it was given to. */
  ticket: string;
  message: string;
}

type Step = Question | Answer;

interface Pause {
  owner: string;
  /** Only the first reply counts. Every repeat gets the step that followed it. */
  resume(approved: boolean): Promise<Step>;
}

/** How long after the wait for approval a late or repeated reply still gets the call's own answer. */
const REMEMBERED_MS = 60_000;

export class PausedCalls {
  readonly #pauses = new Map<string, Pause>();
  /** Questions that have had no reply, by owner. */
  readonly #open = new Map<string, Question>();
  readonly #keepMs: number;

  constructor(approvalMs: number) {
    this.#keepMs = Math.min(approvalMs + REMEMBERED_MS, LONGEST_TIMER_MS);
  }

  start(owner: string, call: (approve: Approver) => Promise<Answer>): Promise<Step> {
    // A client that lost the question and starts again is asked the same one.
    const open = this.#open.get(owner);
    if (open) return Promise.resolve(open);
    const steps = new StepQueue();
    const approve: Approver = ({ question }) =>
      new Promise((reply) => {
        const ticket = randomUUID();
        let following: Promise<Step> | undefined;
        const settle = (approved: boolean) => {
          this.#open.delete(owner);
          reply(approved);
          return steps.take();
        };
        this.#pauses.set(ticket, { owner, resume: (approved) => (following ??= settle(approved)) });
        this.#open.set(owner, { ticket, message: question });
        setTimeout(() => this.#pauses.delete(ticket), this.#keepMs).unref();
        steps.add({ ticket, message: question });
      });
    void call(approve).then((answer) => {
      this.#open.delete(owner);
      steps.add(answer);
    });
    return steps.take();
  }

  async resume(owner: string, ticket: string, approved: boolean): Promise<Step> {
    const pause = this.#pauses.get(ticket);
    if (pause?.owner === owner) return pause.resume(approved);
    return errorAnswer(
      new LecternError(
        "approval_denied",
        "That approval is unknown or has expired, so nothing was done. Read the page before trying again.",
      ),
    );
  }
}

/** A call's questions and then its answer, each for one request. */
class StepQueue {
  readonly #ready: Step[] = [];
  readonly #takers: ((step: Step) => void)[] = [];

  add(step: Step): void {
    const taker = this.#takers.shift();
    if (taker) taker(step);
    else this.#ready.push(step);
  }

  async take(): Promise<Step> {
    return this.#ready.shift() ?? new Promise((resolve) => this.#takers.push(resolve));
  }
}
