// What all of one Lectern's sessions share.
import { Gateway } from "../engine/net/gateway.ts";
import { Guard } from "../engine/net/guard.ts";
import type { Call } from "./call.ts";
import type { Limits } from "./limits.ts";
import { WorkerPool } from "./pool/worker-pool.ts";
import { Session } from "./session.ts";
import { SessionTable } from "./session-table.ts";

export interface Settings {
  limits: Limits;
  allowPrivate: readonly string[];
  denyHosts: readonly string[];
  userAgent: string;
  debug: boolean;
}

export class Browser {
  readonly settings: Settings;
  readonly pool: WorkerPool;
  readonly gateway: Gateway;
  readonly sessions: SessionTable;
  readonly #passing = new Set<Session>();

  constructor(settings: Settings) {
    this.settings = settings;
    this.pool = new WorkerPool(settings.limits);
    this.gateway = new Gateway(new Guard(settings), settings.limits, settings.userAgent);
    this.sessions = new SessionTable(settings.limits);
  }

  /** Lends a session that lasts for one call, and takes none of the account's places. */
  async inPassing<T>(call: Call, work: (session: Session) => Promise<T>): Promise<T> {
    const session = new Session(this, call);
    this.#passing.add(session);
    try {
      return await work(session);
    } finally {
      this.#passing.delete(session);
      void session.close();
    }
  }

  async close(): Promise<void> {
    const why = "Lectern has been closed.";
    await Promise.all([this.sessions.closeAll(why), ...[...this.#passing].map((session) => session.close(why))]);
    await Promise.all([this.pool.close(), this.gateway.close()]);
  }
}
