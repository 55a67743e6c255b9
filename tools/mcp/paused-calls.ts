// Under revision 2026-07-28 a question ends the request, and the client repeats the call with the reply. The call itself is made only once:
// it waits here, and a repeat joins it.
import { randomUUID } from "node:crypto";
import { onAbort } from "../../base/abort.ts";
import { cancelled, LecternError } from "../../base/errors.ts";
import { LONGEST_TIMER_MS } from "../../base/units.ts";
import type { Approver } from "../../session/approvals/types.ts";
import type { Answer } from "../answers/answers.ts";
import { errorAnswer } from "../answers/fence.ts";
import type { FaceParts } from "../service/service.ts";

export interface Question {
  /** Unguessable, and good only for the caller and the call that it was given to. */
  ticket: string;
  message: string;
}

type Step = Question | Answer;

interface Pause {
  owner: string;
  /** Only the first reply counts. Every repeat gets the step that followed it. */
  resume(approved: boolean, request: AbortSignal): Promise<Step>;
}

/** How long after the wait for approval a late or repeated reply still gets the call's own answer. */
const REMEMBERED_MS = 60_000;

const WITHDRAWN = "The session was given another call before the answer came, so nothing was sent. Make the call again to ask anew.";

export class PausedCalls {
  readonly #pauses = new Map<string, Pause>();
  /** Questions that have had no reply, by owner. */
  readonly #open = new Map<string, Question>();
  readonly #keepMs: number;
  readonly #prefix: string;

  /** Tickets begin with `prefix`. */
  constructor(approvalMs: number, prefix: string) {
    this.#prefix = prefix;
    this.#keepMs = Math.min(approvalMs + REMEMBERED_MS, LONGEST_TIMER_MS);
  }

  /** `request` aborts when the client gives up, which cancels the call. */
  start(owner: string, mayRejoin: boolean, request: AbortSignal, call: (face: FaceParts) => Promise<Answer>): Promise<Step> {
    // A client that lost the question and starts again is asked the same one.
    const open = mayRejoin && this.#open.get(owner);
    if (open) return Promise.resolve(open);
    const steps = new StepQueue();
    const cancelling = new AbortController();
    let asked: Question | undefined;
    const close = () => {
      if (this.#open.get(owner) === asked) this.#open.delete(owner);
      asked = undefined;
    };
    const next = (request: AbortSignal) => steps.take().finally(onAbort(request, () => cancelling.abort(cancelled())));
    const approve: Approver = ({ question }) =>
      new Promise((reply) => {
        const ticket = this.#prefix + randomUUID();
        let following: Promise<Step> | undefined;
        const settle = (approved: boolean, request: AbortSignal) => (close(), reply(approved), next(request));
        this.#pauses.set(ticket, { owner, resume: (approved, request) => (following ??= settle(approved, request)) });
        this.#open.set(owner, (asked = { ticket, message: question }));
        setTimeout(() => this.#pauses.delete(ticket), this.#keepMs).unref();
        steps.add(asked);
      });
    // A client that sends the session another call while its question is open has moved on, and may never answer.
    const onBlocking = () => void (asked && cancelling.abort(new LecternError("approval_denied", WITHDRAWN)));
    void call({ approve, onBlocking, signal: cancelling.signal }).then((answer) => (close(), steps.add(answer)));
    return next(request);
  }

  async resume(owner: string, ticket: string, request: AbortSignal, approved: boolean): Promise<Step> {
    const pause = this.#pauses.get(ticket);
    if (pause?.owner === owner) return pause.resume(approved, request);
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
