// The runs that have begun and not yet ended.
import { setMaxListeners } from "node:events";
import { LecternError } from "../../base/errors.ts";
import { DAY_MS } from "../../base/units.ts";
import { type Budget, Run } from "./run.ts";

/** A host that never ends its runs must not fill the process with them. */
const ABANDONED_MS = DAY_MS;

interface Entry {
  run: Run;
  calls: number;
  timer: NodeJS.Timeout;
}

export class RunTable {
  readonly #entries = new Map<string, Entry>();
  readonly #budget: Budget;
  readonly #idleMs: number;

  /** An account's calls that name no run count as one, until it has made none for `idleMs`. */
  constructor(budget: Budget, idleMs: number) {
    this.#budget = budget;
    this.#idleMs = idleMs;
  }

  /** The first call of a named run chooses its route. */
  async during<T>(account: string, id: string | undefined, egress: string | undefined, work: (run: Run) => Promise<T>): Promise<T> {
    const key = JSON.stringify([account, id]);
    const entry = this.#entries.get(key) ?? this.#begin(key, new Run(account, id, id === undefined ? undefined : egress, this.#budget));
    entry.calls++;
    try {
      if (id !== undefined && egress !== undefined && egress !== entry.run.egress) {
        throw new LecternError("bad_argument", "This run began on another egress route. Start a new run for this one.");
      }
      return await work(entry.run);
    } finally {
      entry.calls--;
      entry.timer.refresh();
    }
  }

  /** With no account, the runs of that name in every account. */
  find(id: string | undefined, account?: string): Run[] {
    return this.all().filter((run) => run.id === id && (account === undefined || run.account === account));
  }

  all(): Run[] {
    return [...this.#entries.values()].map(({ run }) => run);
  }

  end(run: Run, why: string): void {
    const key = JSON.stringify([run.account, run.id]);
    clearTimeout(this.#entries.get(key)?.timer);
    this.#entries.delete(key);
    run.end(why);
  }

  #begin(key: string, run: Run): Entry {
    const forget = () => entry.calls || this.#entries.delete(key);
    const entry: Entry = { run, calls: 0, timer: setTimeout(forget, run.id === undefined ? this.#idleMs : ABANDONED_MS).unref() };
    setMaxListeners(0, run.signal);
    this.#entries.set(key, entry);
    return entry;
  }
}
