import type { Click } from "../approvals/types.ts";

/** Thrown by a tab that has stopped before a click. The same command with `resume` goes on from there. */
export class HeldClick extends Error {
  readonly click: Click;

  constructor(click: Click) {
    super("A click waits for approval.");
    this.click = click;
  }
}
