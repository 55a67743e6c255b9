// The one way out. Holds what sessions share: the guard, the connections of each route, and the cache.
import { NetClient, type NetObserver } from "./client.ts";
import type { CookieJar } from "./cookie-jar.ts";
import type { Guard } from "./guard.ts";
import { Connections } from "./http/connections.ts";
import { HttpCache } from "./http-cache.ts";
import type { Identity } from "./identity.ts";
import type { NetLimits } from "./limits.ts";
import { Passage, type PassageObserver } from "./passage.ts";
import { diallerThrough } from "./route-dialler.ts";
import { type Route, routeKey } from "./route.ts";
import { Transport } from "./transport.ts";

export interface ClientOptions {
  /** Clients with the same owner and route share what is public in the cache. */
  owner: string;
  /** The route that carries all of the client's traffic. */
  proxy: Route | undefined;
  cookies: CookieJar;
  observer: NetObserver;
}

export class Gateway {
  readonly guard: Guard;
  readonly #limits: NetLimits;
  readonly #identity: Identity;
  readonly #cache: HttpCache;
  readonly #transports = new Map<string, Transport>();
  #clients = 0;

  constructor(guard: Guard, limits: NetLimits, identity: Identity) {
    this.guard = guard;
    this.#limits = limits;
    this.#identity = identity;
    this.#cache = new HttpCache(limits.cacheBytes);
  }

  client({ owner, proxy, cookies, observer }: ClientOptions): NetClient {
    return new NetClient({
      transport: this.#transport(proxy),
      cache: this.#cache,
      cacheScope: { shared: JSON.stringify([owner, routeKey(proxy)]), own: String(++this.#clients) },
      cookies,
      observer,
      limits: this.#limits,
      identity: this.#identity,
    });
  }

  passage(proxy: Route | undefined, observer: PassageObserver): Passage {
    return new Passage(this.#transport(proxy), observer, this.#limits);
  }

  async close(): Promise<void> {
    await Promise.all([...this.#transports.values()].map((transport) => transport.close()));
  }

  #transport(route: Route | undefined): Transport {
    const key = routeKey(route);
    const known = this.#transports.get(key);
    if (known) return known;
    const dialler = diallerThrough(route, this.guard, this.#limits.stallMs);
    const transport = new Transport(dialler, new Connections(dialler));
    this.#transports.set(key, transport);
    return transport;
  }
}
