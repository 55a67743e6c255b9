// Lines from a person at a terminal, or from a pipe.
import { createInterface, type Interface } from "node:readline";
import { Writable } from "node:stream";
import { orAbort } from "../../base/abort.ts";
import { takingTurns } from "../../base/turns.ts";
import type { ApprovalRequest } from "../../session/approvals/types.ts";
import type { WebOptions } from "../options/options.ts";
import type { FaceParts } from "../service/service.ts";
import { remark } from "./terminal.ts";

export class Prompt {
  #reader: { input: Interface; lines: AsyncIterator<string> } | undefined;
  /** A question that was given up leaves its line to the next. */
  #next: Promise<IteratorResult<string>> | undefined;
  #hasEnded = false;
  #isHiding = false;
  readonly #inTurn = takingTurns(1);

  /** Gives undefined at the end of the input. */
  async line(label: string, { hidden = false, signal = new AbortController().signal } = {}): Promise<string | undefined> {
    const { input, lines } = (this.#reader ??= this.#open());
    if (!this.#hasEnded) {
      input.setPrompt(label);
      input.prompt();
    }
    this.#isHiding = hidden;
    try {
      const { value } = await orAbort((this.#next ??= lines.next()), signal);
      this.#next = undefined;
      return value;
    } finally {
      this.#isHiding = false;
      if (hidden || !input.terminal) remark("");
    }
  }

  /** There is someone to ask at a terminal. Through a pipe there is only if the operator has asked for approvals. */
  face(options: WebOptions): FaceParts {
    return process.stdin.isTTY || options.approvals ? { approve: (request) => this.#inTurn(() => this.ask(request)) } : {};
  }

  close(): void {
    this.#reader?.input.close();
  }

  async ask({ question, signal }: Pick<ApprovalRequest, "question" | "signal">): Promise<boolean> {
    signal.throwIfAborted();
    remark(question);
    const reply = await this.line("Allow? [y/N] ", { signal });
    if (reply === undefined) throw new Error("The input ended before an answer.");
    return /^\s*y(es)?\s*$/i.test(reply);
  }

  #open(): { input: Interface; lines: AsyncIterator<string> } {
    const output = new Writable({
      write: (chunk, _encoding, done) => {
        if (!this.#isHiding) process.stderr.write(chunk);
        done();
      },
    });
    // No history, since a line may be a password.
    const input = createInterface({ input: process.stdin, output, terminal: Boolean(process.stdin.isTTY), historySize: 0 });
    input.once("close", () => (this.#hasEnded = true));
    return { input, lines: input[Symbol.asyncIterator]() };
  }
}
