// What all of one Lectern's sessions share.
import { LRUCache } from "lru-cache";
import { onAbort } from "../base/abort.ts";
import { DAY_MS } from "../base/units.ts";
import type { BrowserIdentity } from "../engine/embedder.ts";
import { Gateway } from "../engine/net/gateway.ts";
import { Guard } from "../engine/net/guard.ts";
import { WorkerPool } from "./workers/worker-pool.ts";
import type { Call } from "./call.ts";
import { Chromium } from "./chromium/main/chromium.ts";
import type { ChromiumOptions } from "./chromium/protocol.ts";
import type { Limits } from "./policy/limits.ts";
import { Robots } from "./policy/robots.ts";
import type { EngineChoice } from "./driver/engines.ts";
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
  /** For compiled scripts. With null, each worker keeps its own in memory. */
  codeFolder: string | null;
  obeysRobots: boolean;
  /** At any level of policy. */
  hasAssetHosts: boolean;
  /** How to start Chromium, for pictures or for sessions. */
  chromium: ChromiumOptions;
  /** Null where sessions may not use Chromium. */
  engine: EngineChoice | null;
  /** The folders for Chromium sessions' recordings. */
  recordings: { traces?: string; videos?: string };
}

export class Browser {
  readonly settings: Settings;
  readonly pool: WorkerPool;
  readonly gateway: Gateway;
  readonly sessions: SessionTable;
  readonly chromium: Chromium;
  readonly robots = new Robots();
  /** Accounts, each with a site whose scripts were slow in the built-in engine. */
  readonly slowSites = new LRUCache<string, true>({ max: 2000, ttl: DAY_MS });

  constructor(settings: Settings) {
    this.settings = settings;
    this.pool = new WorkerPool(settings.limits, settings.codeFolder);
    this.gateway = new Gateway(new Guard(settings), settings.limits, settings.identity);
    this.sessions = new SessionTable(settings.limits);
    const { identity, limits, secrets, debug, hasAssetHosts } = settings;
    this.chromium = new Chromium({ ...settings.chromium, identity, limits, secrets, debug, hasAssetHosts }, this.gateway.guard);
  }

  /** A session that takes one of the account's places. */
  open(call: Call): Promise<Lease> {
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
      if (call.profile || this.settings.recordings.traces || this.settings.recordings.videos) await closing;
    }
  }

  async close(why: string): Promise<void> {
    await this.sessions.closeAll(why);
    await Promise.all([this.pool.close(), this.gateway.close(), this.chromium.close()]);
  }
}
