// The open sessions: whose they are, how many there may be, and when they end.
import { randomBytes } from "node:crypto";
import { LRUCache } from "lru-cache";
import { LecternError } from "../base/errors.ts";
import { formatDuration } from "../base/units.ts";
import type { Call } from "./call.ts";
import type { Limits } from "./policy/limits.ts";
import type { Run } from "./policy/run.ts";
import type { Session } from "./session.ts";

export interface Lease {
  readonly id: string;
  readonly run: Run;
  readonly session: Session;
}

interface Entry extends Lease {
  sharesAccount: boolean;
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

  add(call: Call, create: () => Session): Lease {
    const { run } = call;
    const { idleMs, totalMs } = this.#limits;
    this.#checkRoom(call);
    const onIdle = () => entry.calls || this.close(entry, `The session closed after ${formatDuration(idleMs)} without a call.`);
    const onTotal = () => this.close(entry, `The session reached its limit of ${formatDuration(totalMs)} in all.`);
    const entry: Entry = {
      id: `s${randomBytes(9).toString("base64url")}`,
      run,
      sharesAccount: call.sharesAccount,
      session: create(),
      calls: 0,
      idleTimer: setTimeout(onIdle, idleMs).unref(),
      totalTimer: setTimeout(onTotal, totalMs).unref(),
    };
    this.#open.set(entry.id, entry);
    return entry;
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
    await entry.session.close(why);
  }

  async closeAll(why: string, isAffected: (run: Run) => boolean = () => true): Promise<void> {
    await Promise.all([...this.#open.values()].filter(({ run }) => isAffected(run)).map((lease) => this.close(lease, why)));
  }

  /** Clients that share an account have places of their own, so that one which leaves its sessions open does not shut out the rest. */
  #checkRoom(call: Call): void {
    const { sessions, sharedSessions } = this.#limits;
    const counted = this.#ofAccount(call.run.account).filter(({ sharesAccount }) => sharesAccount === call.sharesAccount);
    const own = counted.filter((lease) => isInReach(lease, call));
    const isFull = call.sharesAccount ? counted.length >= sharedSessions || own.length >= sessions : counted.length >= sessions;
    if (!isFull) return;
    const advice = `Close one with web.close, pass one to web.open as session, or use web.fetch.${listOf(own)}`;
    throw new LecternError("too_many_sessions", `This account already has ${counted.length} sessions open. ${advice}`);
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

function listOf(leases: Lease[]): string {
  return leases.length ? ` Yours: ${leases.map(({ id }) => id).join(", ")}.` : "";
}
