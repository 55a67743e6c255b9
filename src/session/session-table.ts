// The open sessions: whose they are, how many there may be, and when they end.
import { randomBytes } from "node:crypto";
import { LRUCache } from "lru-cache";
import { LecternError } from "../engine/errors.ts";
import { formatDuration } from "../engine/units.ts";
import type { Limits } from "./limits.ts";
import type { Run } from "./run.ts";
import type { Session } from "./session.ts";

export interface Lease {
  readonly id: string;
  readonly run: Run;
  readonly session: Session;
}

interface Entry extends Lease {
  calls: number;
  idleTimer: NodeJS.Timeout;
  totalTimer: NodeJS.Timeout;
}

export class SessionTable {
  readonly #limits: Limits;
  readonly #open = new Map<string, Entry>();
  /** Why recent sessions ended, to tell a caller who comes back to one. */
  readonly #endings = new LRUCache<string, { account: string; why: string }>({ max: 1000 });

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  get size(): number {
    return this.#open.size;
  }

  add(run: Run, create: () => Session): Lease {
    const { sessions, idleMs, totalMs } = this.#limits;
    const own = this.#ofAccount(run.account);
    if (own.length >= sessions) {
      const advice = `Close one with web.close, pass one to web.open as session, or use web.fetch.${listOf(own, run)}`;
      throw new LecternError("too_many_sessions", `This account already has ${own.length} sessions open. ${advice}`);
    }
    const onIdle = () => entry.calls || this.close(entry, `The session closed after ${formatDuration(idleMs)} without a call.`);
    const onTotal = () => this.close(entry, `The session reached its limit of ${formatDuration(totalMs)} in all.`);
    const entry: Entry = {
      id: `s${randomBytes(9).toString("base64url")}`,
      run,
      session: create(),
      calls: 0,
      idleTimer: setTimeout(onIdle, idleMs).unref(),
      totalTimer: setTimeout(onTotal, totalMs).unref(),
    };
    this.#open.set(entry.id, entry);
    return entry;
  }

  /** With no id, the caller's only session. Another account's session looks like one that never was. */
  find(run: Run, id: string | undefined): Lease {
    if (id === undefined) return this.#only(run);
    const entry = this.#open.get(id);
    if (entry?.run.account === run.account) return entry;
    const ending = this.#endings.get(id);
    const why = ending?.account === run.account ? ending.why : "There is no such session.";
    throw new LecternError("session_closed", `${why} Open the page again with web.open.`);
  }

  /** A session is not idle while a call is in it, waiting for an approval or not. */
  async during<T>(lease: Lease, work: () => Promise<T>): Promise<T> {
    const entry = lease as Entry;
    entry.calls++;
    try {
      return await work();
    } finally {
      entry.calls--;
      entry.idleTimer.refresh();
    }
  }

  async close({ id }: Lease, why: string): Promise<void> {
    const entry = this.#open.get(id);
    if (!entry) return;
    this.#open.delete(id);
    this.#endings.set(id, { account: entry.run.account, why });
    clearTimeout(entry.idleTimer);
    clearTimeout(entry.totalTimer);
    await entry.session.close(why);
  }

  async closeAll(why: string, isAffected: (run: Run) => boolean = () => true): Promise<void> {
    await Promise.all([...this.#open.values()].filter(({ run }) => isAffected(run)).map((lease) => this.close(lease, why)));
  }

  #only(run: Run): Lease {
    const own = this.#ofAccount(run.account).filter((lease) => isInReach(lease, run));
    if (own.length === 1) return own[0];
    if (!own.length) throw new LecternError("session_closed", "No session is open. Open a page with web.open.");
    throw new LecternError("bad_argument", `Several sessions are open, so name one as session.${listOf(own, run)}`);
  }

  #ofAccount(account: string): Entry[] {
    return [...this.#open.values()].filter(({ run }) => run.account === account);
  }
}

/** A caller in a run is neither given nor told of the sessions of another. */
function isInReach(lease: Lease, run: Run): boolean {
  return run.id === undefined || lease.run === run;
}

function listOf(leases: Lease[], run: Run): string {
  const ids = leases.filter((lease) => isInReach(lease, run)).map(({ id }) => id);
  return ids.length ? ` Yours: ${ids.join(", ")}.` : "";
}
