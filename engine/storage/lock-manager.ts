import type { GlobalScope } from "../html/scripting/global-scope.ts";
import { GuestValue } from "../webidl/guest-value.ts";
import { PagePromise } from "../webidl/page-promise.ts";
import { PlatformObject } from "../webidl/platform-object.ts";

interface LockOptions {
  mode?: "shared" | "exclusive";
  ifAvailable?: boolean;
}

export class Lock extends PlatformObject {
  readonly name: string;
  readonly mode: string;
  /** Null once the lock has been granted. */
  grant: (() => void) | null = null;

  constructor(name: string, mode: string) {
    super();
    this.name = name;
    this.mode = mode;
  }
}

/**
 * Locks among one scope's scripts. Departure: other windows do not share them.
 * https://w3c.github.io/web-locks/#api-lock-manager
 */
export class LockManager extends PlatformObject {
  private readonly scope: GlobalScope;
  /** Held and waiting, in the order asked for. */
  private readonly locks = new Set<Lock>();

  constructor(scope: GlobalScope) {
    super();
    this.scope = scope;
  }

  request(name: string, options: LockOptions | GuestValue, callback = options as GuestValue): PagePromise<unknown> {
    const { mode = "exclusive", ifAvailable = false } = options instanceof GuestValue ? {} : options;
    const lock = new Lock(name, mode);
    const result = new PagePromise<unknown>();
    const finish = (settle: (value: unknown) => void) => (value: unknown) => {
      this.locks.delete(lock);
      this.grantFreeLocks();
      settle.call(result, value);
    };
    const run = (given: Lock | null): void =>
      this.scope.queueTask(() =>
        this.scope.agent.callHelper(this.scope, "callAndAwait", callback, given, finish(result.resolve), finish(result.reject)),
      );

    lock.grant = () => run(lock);
    if (ifAvailable && !this.isFree(lock)) run(null);
    else this.locks.add(lock);
    this.grantFreeLocks();
    return result;
  }

  async query(): Promise<object> {
    const list = (isHeld: boolean): object[] =>
      [...this.locks].filter(({ grant }) => !grant === isHeld).map(({ name, mode }) => ({ name, mode }));
    return { held: list(true), pending: list(false) };
  }

  private isFree(lock: Lock): boolean {
    for (const earlier of this.locks) {
      if (earlier === lock) break;
      if (earlier.name === lock.name && (earlier.mode === "exclusive" || lock.mode === "exclusive")) return false;
    }
    return true;
  }

  private grantFreeLocks(): void {
    for (const lock of this.locks) {
      if (!lock.grant || !this.isFree(lock)) continue;
      lock.grant();
      lock.grant = null;
    }
  }
}
