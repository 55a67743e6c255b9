// A caller that tires of waiting for an approval may send its call again. The repeat gets the first call's outcome, and clicks nothing.
import type { Call } from "./call.ts";
import type { TabAction, TabAnswer } from "./requests/tab-request.ts";

interface Attempt {
  call: Call;
  result: Promise<TabAnswer>;
}

export class Repeats {
  readonly #unfinished = new Map<string, Attempt>();

  once(call: Call, action: TabAction, perform: () => Promise<TabAnswer>): Promise<TabAnswer> {
    if (call.approvals.clickMode === "never" || (action.kind !== "follow" && action.kind !== "fill")) return perform();
    const key = JSON.stringify(action);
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
