// One replica among several: what it shares with the others, and where each call belongs.
import { lookup } from "node:dns/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { bareHost, portOf } from "../../engine/net/host-pattern.ts";
import type { Commons } from "../../session/policy/commons.ts";
import type { Run } from "../../session/policy/run.ts";
import type { Answer } from "../answers/answers.ts";
import type { Caller } from "../options/options.ts";
import { isRecord } from "../options/validation.ts";
import { DEFAULT_ACCOUNT, type FaceParts, type Replicas, type Service } from "../service/service.ts";
import { Ledger } from "./ledger.ts";
import { ID_CHARS, type Member, Members } from "./members.ts";
import { passOn } from "./passing-on.ts";
import { Store } from "./store.ts";

export interface ClusterOptions {
  store: string;
  address: string;
  drainMs?: number;
}

const DEFAULT_DRAIN_MS = 20_000;
const STORE_PORT = 6379;

export class Cluster implements Commons, Replicas {
  readonly members: Members;
  readonly #service: Service;
  readonly #options: ClusterOptions;
  readonly #store: Store;
  readonly #ledger: Ledger;
  /** Each aborts when its replica is no longer among the living. */
  readonly #watches = new Map<string, AbortController>();
  /** For when the store is down. */
  readonly #homes = new Map<string, string>();

  static async join(service: Service, options: ClusterOptions): Promise<Cluster> {
    const cluster = new Cluster(service, options, await Store.connect(options.store));
    await cluster.members.join().catch((error) => (cluster.#store.close(), Promise.reject(error)));
    service.shareWith(cluster);
    return cluster;
  }

  private constructor(service: Service, options: ClusterOptions, store: Store) {
    [this.#service, this.#options, this.#store] = [service, options, store];
    this.#ledger = new Ledger(store, service.limits.idleMs);
    this.members = new Members(store, options.address, (living) => this.#heardOf(living));
  }

  get prefix(): string {
    return this.members.self.id;
  }

  holdPlaces(pool: string, count: number, limit?: number): Promise<boolean> {
    return this.members.holdPlaces(pool, count, limit);
  }

  settleUp(run: Run): Promise<void> {
    return this.#ledger.settleUp(run);
  }

  spendSearch(account: string, perMinute: number): Promise<number> {
    return this.#ledger.spendSearch(account, perMinute);
  }

  forgetRun(account: string, run: string | undefined): Promise<void> {
    return this.#ledger.forget(account, run);
  }

  async passOn(tool: string, args: unknown, caller: Caller, face: FaceParts): Promise<Answer | undefined> {
    const { account = DEFAULT_ACCOUNT, run } = caller;
    const session = isRecord(args) && typeof args.session === "string" ? args.session : undefined;
    const owner = await (session !== undefined
      ? this.ownerOf(session.slice(1))
      : run !== undefined
        ? this.homeOf(account, run)
        : this.#relief());
    if (!owner) return undefined;
    if (!this.#watches.has(owner.id)) this.#watches.set(owner.id, new AbortController());
    return passOn(owner, { tool, args, caller }, face, this.#watches.get(owner.id)!.signal);
  }

  /** Of an id that a replica gave out. Undefined for this one, and for one that has gone. */
  ownerOf(id: string): Promise<Member | undefined> {
    return this.members.other(id.slice(0, ID_CHARS));
  }

  async homeOf(account: string, run: string): Promise<Member | undefined> {
    const key = JSON.stringify([account, run]);
    const home = await this.#ledger
      .homeOf(account, run, this.#relief()?.id ?? this.prefix)
      .catch(() => this.#homes.get(key) ?? this.prefix);
    this.#homes.delete(key);
    this.#homes.set(key, home);
    if (this.#homes.size > 10_000) this.#homes.delete(this.#homes.keys().next().value!);
    return this.members.other(home);
  }

  /** Takes no new work, and waits for its sessions to close. */
  async drain(): Promise<void> {
    this.members.self.isDraining = true;
    await this.members.announce().catch(() => {});
    const until = Date.now() + (this.#options.drainMs ?? DEFAULT_DRAIN_MS);
    while (this.#service.resources.browser.sessions.size > 0 && Date.now() < until) await sleep(100);
  }

  async leave(): Promise<void> {
    await this.members.leave();
    this.#store.close();
  }

  /** Where new work goes while this replica drains. */
  #relief(): Member | undefined {
    const able = this.members.self.isDraining ? this.members.others.filter(({ isDraining }) => !isDraining) : [];
    return able[Math.floor(Math.random() * able.length)];
  }

  async #heardOf(living: Member[]): Promise<void> {
    for (const [id, watch] of this.#watches) if (!living.some((member) => member.id === id) && this.#watches.delete(id)) watch.abort();
    const store = new URL(this.#options.store);
    const places = [{ host: store.hostname, port: Number(store.port || STORE_PORT) }];
    for (const url of living.map(({ address }) => new URL(address))) places.push({ host: url.hostname, port: portOf(url) });
    const found = await Promise.all(
      places.map(async ({ host, port }) => {
        const addresses = await lookup(bareHost(host), { all: true }).catch(() => []);
        return [bareHost(host), ...addresses.map(({ address }) => address)].map((each) => ({ host: each, port }));
      }),
    );
    this.#service.resources.browser.gateway.guard.protect(found.flat());
  }
}
