// The steps of each run, in a form that means the same on another day: controls by label, and secrets by name.
import { MB } from "../../base/units.ts";
import type { Run } from "../../session/policy/run.ts";

export interface TakenStep {
  tool: string;
  args: Record<string, unknown>;
  /** The session that it worked in, or opened. */
  session: string | undefined;
}

const MAX_STEPS = 1000;
const MAX_CHARS = MB;

export class Steps {
  /** Null once there are too many to keep. */
  readonly #byRun = new WeakMap<Run, { steps: TakenStep[] | null; chars: number }>();

  add(run: Run, step: TakenStep): void {
    if (!this.#byRun.has(run)) this.#byRun.set(run, { steps: [], chars: 0 });
    const kept = this.#byRun.get(run)!;
    // A look changes nothing, so only the last is kept.
    if (kept.steps?.length && isLook(kept.steps.at(-1)!) && step.tool !== "web.close") kept.steps.pop();
    kept.chars += isLook(step) ? 0 : JSON.stringify(step).length;
    if (!kept.steps || kept.steps.push(step) > MAX_STEPS || kept.chars > MAX_CHARS) kept.steps = null;
  }

  of(run: Run): TakenStep[] | null {
    const kept = this.#byRun.get(run);
    return kept ? kept.steps : [];
  }
}

const isLook = ({ tool, args }: TakenStep): boolean => tool === "web.read" && args.wait_for === undefined && args.window === undefined;
