// What all of one Lectern's sessions share.
import { onAbort } from "../base/abort.ts";
import type { BrowserIdentity } from "../engine/embedder.ts";
import { Gateway } from "../engine/net/gateway.ts";
import { Guard } from "../engine/net/guard.ts";
import { WorkerPool } from "./builtin/main/worker-pool.ts";
import type { Call } from "./call.ts";
import type { Limits } from "./policy/limits.ts";
import type { BoundSecret } from "./secrets/binding.ts";
import { type Lease, SessionTable } from "./session-table.ts";
import { Session } from "./session.ts";

export interface Settings {
  limits: Limits;
  allowPrivate: readonly string[];
  denyHosts: readonly string[];
  identity: BrowserIdentity;
  /** The values that no answer may show. */
  secrets: string[];
  /** Those of them that an agent may have typed. */
  boundSecrets: BoundSecret[];
  debug: boolean;
}

export class Browser {
  readonly settings: Settings;
  readonly pool: WorkerPool;
  readonly gateway: Gateway;
  readonly sessions: SessionTable;

  constructor(settings: Settings) {
    this.settings = settings;
    this.pool = new WorkerPool(settings.limits);
    this.gateway = new Gateway(new Guard(settings), settings.limits, settings.identity);
    this.sessions = new SessionTable(settings.limits);
  }

  /** A session that takes one of the account's places. */
  open(call: Call): Lease {
    call.run.signal.throwIfAborted();
    return this.sessions.add(call, () => new Session(this, call));
  }

  /** Lends a session that lasts for one call, and takes no place. */
  async withTemporarySession<T>(call: Call, work: (session: Session) => Promise<T>): Promise<T> {
    const { signal } = call.run;
    const session = new Session(this, call);
    const stopListening = onAbort(signal, () => void session.close(signal.reason.message));
    try {
      return await work(session);
    } finally {
      stopListening();
      const closing = session.close();
      if (call.profile) await closing;
    }
  }

  async close(why: string): Promise<void> {
    await this.sessions.closeAll(why);
    await Promise.all([this.pool.close(), this.gateway.close()]);
  }
}
