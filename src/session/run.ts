// One piece of an agent's work. Its sessions close when it ends.

export interface Usage {
  calls: number;
  requests: number;
  /** Sent and received, after decompression. */
  bytes: number;
  /** Time spent in calls, less waits for approval. */
  ms: number;
}

export class Run {
  readonly account: string;
  /** Undefined for the calls of an account that name no run. */
  readonly id: string | undefined;
  readonly usage: Usage = { calls: 0, requests: 0, bytes: 0, ms: 0 };

  constructor(account: string, id: string | undefined) {
    this.account = account;
    this.id = id;
  }
}
