// A caller that tires of waiting for an approval may send its call again. The repeat gets the first call's outcome, and clicks nothing.
import type { Call } from "./call.ts";
import type { TabRequest, TabReply } from "./requests/tab-request.ts";

interface Attempt {
  call: Call;
  result: Promise<TabReply>;
}

export class Repeats {
  readonly #unfinished = new Map<string, Attempt>();

  once(call: Call, request: TabRequest, perform: () => Promise<TabReply>): Promise<TabReply> {
    if (call.approvals.clickMode === "never" || !["follow", "fill", "act"].includes(request.kind)) return perform();
    const key = JSON.stringify(request);
    const first = this.#unfinished.get(key);
    if (first) return first.result.catch(() => {}).then(() => (hasBeenDecided(first.call) ? first.result : perform()));
    const result = perform().finally(() => this.#unfinished.delete(key));
    this.#unfinished.set(key, { call, result });
    return result;
  }
}

/** A question that was withdrawn with its call decided nothing. */
function hasBeenDecided({ approvals, signal }: Call): boolean {
  return approvals.outcomes.some(({ answer }) => answer !== "none" || !signal.aborted);
}
