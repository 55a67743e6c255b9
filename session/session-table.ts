// The open sessions: whose they are, how many there may be, and when they end.
import { randomBytes } from "node:crypto";
import { LRUCache } from "lru-cache";
import { LecternError } from "../base/errors.ts";
import { formatDuration } from "../base/units.ts";
import type { Call } from "./call.ts";
import type { Commons } from "./policy/commons.ts";
import type { Limits } from "./policy/limits.ts";
import type { Run } from "./policy/run.ts";
import type { Session } from "./session.ts";

export interface Lease {
  readonly id: string;
  readonly run: Run;
  readonly session: Session;
}

interface Entry extends Lease {
  /** Names its account and its kind of place. */
  pool: string;
  calls: number;
  idleTimer: NodeJS.Timeout;
  totalTimer: NodeJS.Timeout;
}

export class SessionTable {
  commons: Commons | undefined;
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

  get ids(): string[] {
    return [...this.#open.keys()];
  }

  async add(call: Call, create: () => Session): Promise<Lease> {
    const { run } = call;
    const { idleMs, totalMs } = this.#limits;
    const pool = JSON.stringify([run.account, call.sharesPlaces]);
    const limit = call.sharesPlaces ? this.#limits.sharedSessions : this.#limits.sessions;
    const own = this.#inPool(pool).filter((lease) => isInReach(lease, call));
    if (this.#inPool(pool).length >= limit || own.length >= this.#limits.sessions) throw noRoom(this.#inPool(pool).length, own);
    const onIdle = () => entry.calls || this.close(entry, `The session closed after ${formatDuration(idleMs)} without a call.`);
    const onTotal = () => this.close(entry, `The session reached its limit of ${formatDuration(totalMs)} in all.`);
    const entry: Entry = {
      id: `s${this.commons?.prefix ?? ""}${randomBytes(9).toString("base64url")}`,
      run,
      pool,
      session: create(),
      calls: 0,
      idleTimer: setTimeout(onIdle, idleMs).unref(),
      totalTimer: setTimeout(onTotal, totalMs).unref(),
    };
    this.#open.set(entry.id, entry);
    try {
      if (!this.commons || (await this.commons.holdPlaces(pool, this.#inPool(pool).length, limit))) return entry;
      throw noRoom(limit, own);
    } catch (error) {
      await this.close(entry, "There was no room for the session.");
      throw error;
    }
  }

  /** With no id, the caller's only session. Another account's session looks like one that never was. */
  find(call: Call, id: string | undefined): Lease {
    const { run } = call;
    if (id === undefined) return this.#only(call);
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
    await Promise.all([entry.session.close(why), this.commons?.holdPlaces(entry.pool, this.#inPool(entry.pool).length).catch(() => {})]);
  }

  async closeAll(why: string, isAffected: (run: Run) => boolean = () => true): Promise<void> {
    await Promise.all([...this.#open.values()].filter(({ run }) => isAffected(run)).map((lease) => this.close(lease, why)));
  }

  #inPool(pool: string): Entry[] {
    return [...this.#open.values()].filter((entry) => entry.pool === pool);
  }

  #only(call: Call): Lease {
    if (call.sharesAccount && call.run.id === undefined) {
      throw new LecternError(
        "bad_argument",
        "Give session, the id in web.open's answer. This client names no run, so no session is known to be its own.",
      );
    }
    const own = this.#ofAccount(call.run.account).filter((lease) => isInReach(lease, call));
    if (own.length === 1) return own[0];
    if (!own.length) throw new LecternError("session_closed", "No session is open. Open a page with web.open.");
    throw new LecternError("bad_argument", `Several sessions are open, so name one as session.${listOf(own)}`);
  }

  #ofAccount(account: string): Entry[] {
    return [...this.#open.values()].filter(({ run }) => run.account === account);
  }
}

/** A caller is neither given nor told of sessions that may be another's. */
function isInReach(lease: Lease, { run, sharesAccount }: Call): boolean {
  return run.id === undefined ? !sharesAccount : lease.run === run;
}

function noRoom(count: number, own: Lease[]): LecternError {
  const advice = `Close one with web.close, pass one to web.open as session, or use web.fetch.${listOf(own)}`;
  return new LecternError("too_many_sessions", `This account already has ${count} sessions open. ${advice}`);
}

function listOf(leases: Lease[]): string {
  return leases.length ? ` Yours: ${leases.map(({ id }) => id).join(", ")}.` : "";
}
