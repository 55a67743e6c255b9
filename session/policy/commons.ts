// What several Lecterns hold in common, when they serve as replicas.
import type { Run } from "./run.ts";

export interface Commons {
  /** Begins every id that this replica gives out, so that the others know where to send it. */
  readonly prefix: string;
  /**
   * Says how many sessions this replica has of one of an account's pools of places. With a `limit`, it first checks that all replicas
   * together would be within it, and gives false if not.
   */
  holdPlaces(pool: string, count: number, limit?: number): Promise<boolean>;
  /** Adds what the run has spent here to the common account, and what it has spent elsewhere to the run. */
  settleUp(run: Run): Promise<void>;
  /** Gives the time to wait, or 0 if the search may be made. */
  spendSearch(account: string, perMinute: number): Promise<number>;
}
