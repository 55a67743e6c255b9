// What accounts and runs have spent, on all replicas together.
import { randomUUID } from "node:crypto";
import { DAY_MS, MINUTE_MS } from "../../base/units.ts";
import type { Run, Spending } from "../../session/policy/run.ts";
import { RECORD_PREFIX } from "./members.ts";
import type { Store } from "./store.ts";

const SETTLE = `
  redis.call("HSETNX", KEYS[1], "began", ARGV[2])
  local totals = { redis.call("HGET", KEYS[1], "began") }
  for at = 3, #ARGV, 2 do table.insert(totals, redis.call("HINCRBY", KEYS[1], ARGV[at], ARGV[at + 1])) end
  redis.call("PEXPIRE", KEYS[1], ARGV[1])
  return totals`;

const HOME = `
  local home = redis.call("HGET", KEYS[1], "home")
  if home and redis.call("EXISTS", "${RECORD_PREFIX}" .. home) == 1 then return home end
  redis.call("HSET", KEYS[1], "home", ARGV[1])
  redis.call("PEXPIRE", KEYS[1], ${DAY_MS})
  return ARGV[1]`;

const SEARCH = `
  local time = redis.call("TIME")
  local now = time[1] * 1000 + math.floor(time[2] / 1000)
  redis.call("ZREMRANGEBYSCORE", KEYS[1], 0, now - ${MINUTE_MS})
  if redis.call("ZCARD", KEYS[1]) >= tonumber(ARGV[1]) then
    return redis.call("ZRANGE", KEYS[1], 0, 0, "WITHSCORES")[2] + ${MINUTE_MS} - now
  end
  redis.call("ZADD", KEYS[1], now, ARGV[2])
  redis.call("PEXPIRE", KEYS[1], ${MINUTE_MS})
  return 0`;

const keyOf = (account: string, run: string | undefined): string => `lectern:run:${JSON.stringify([account, run])}`;

export class Ledger {
  readonly #store: Store;
  readonly #idleMs: number;
  /** How much of each run's spending the store knows of. */
  readonly #settled = new WeakMap<Run, { known: Partial<Spending>; turn: Promise<void> }>();

  constructor(store: Store, idleMs: number) {
    this.#store = store;
    this.#idleMs = idleMs;
  }

  /** While the store is down, a run is held to what this replica knows of. */
  settleUp(run: Run): Promise<void> {
    const state = this.#settled.get(run) ?? { known: {}, turn: Promise.resolve() };
    this.#settled.set(run, state);
    return (state.turn = state.turn.then(() => this.#exchange(run, state.known)).catch(() => {}));
  }

  /** A named run lives on one replica, with its sessions, its approved sites and its steps. The first to ask gets it. */
  homeOf(account: string, run: string, candidate: string): Promise<string> {
    return this.#store.run(HOME, [keyOf(account, run)], candidate);
  }

  async forget(account: string, run: string | undefined): Promise<void> {
    await this.#store.send("DEL", keyOf(account, run)).catch(() => {});
  }

  spendSearch(account: string, perMinute: number): Promise<number> {
    return this.#store.run(SEARCH, [`lectern:searches:${account}`], perMinute, randomUUID());
  }

  async #exchange(run: Run, known: Partial<Spending>): Promise<void> {
    const own = Object.entries(run.spending) as [keyof Spending, number][];
    const changes = own.flatMap(([name, amount]) => [name, Math.max(Math.round(amount - (known[name] ?? 0)), 0)]);
    const lifeMs = run.id === undefined ? this.#idleMs : DAY_MS;
    const [began, ...totals] = await this.#store.run<[string, ...number[]]>(
      SETTLE,
      [keyOf(run.account, run.id)],
      lifeMs,
      run.began,
      ...changes,
    );
    // A store that has lost its data knows less than this replica, which tells it the rest next time.
    own.forEach(([name], at) => (known[name] = totals[at]));
    run.absorb(Object.fromEntries(own.map(([name, amount], at) => [name, Math.max(totals[at] - amount, 0)])) as Spending, Number(began));
  }
}
