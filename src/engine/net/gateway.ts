// The one way out. Holds what sessions share: the guard, the connections of each route, and the cache.
import { NetClient, type NetObserver } from "./client.ts";
import type { CookieJar } from "./cookie-jar.ts";
import { type Connect, Dialler } from "./dialler.ts";
import type { Guard } from "./guard.ts";
import { HttpCache } from "./http-cache.ts";
import type { NetLimits } from "./limits.ts";
import { Transport } from "./transport.ts";

export interface ClientOptions {
  /** Clients with the same owner and route share what is public in the cache. */
  owner: string;
  /** The address of the proxy that carries all of the client's traffic. */
  proxy: string | undefined;
  cookies: CookieJar;
  observer: NetObserver;
}

export class Gateway {
  readonly guard: Guard;
  readonly #limits: NetLimits;
  readonly #userAgent: string;
  readonly #cache: HttpCache;
  readonly #transports = new Map<string | undefined, Transport>();
  #clients = 0;

  constructor(guard: Guard, limits: NetLimits, userAgent: string) {
    this.guard = guard;
    this.#limits = limits;
    this.#userAgent = userAgent;
    this.#cache = new HttpCache(limits.cacheBytes);
  }

  client({ owner, proxy, cookies, observer }: ClientOptions): NetClient {
    return new NetClient({
      transport: this.#transport(proxy),
      cache: this.#cache,
      cacheScope: { shared: JSON.stringify([owner, proxy]), own: String(++this.#clients) },
      cookies,
      observer,
      limits: this.#limits,
      userAgent: this.#userAgent,
    });
  }

  async close(): Promise<void> {
    await Promise.all([...this.#transports.values()].map((transport) => transport.close()));
  }

  #transport(proxy: string | undefined): Transport {
    const transport = this.#transports.get(proxy) ?? new Transport(new Dialler(this.guard, this.#limits.stallMs, connectorFor(proxy)));
    this.#transports.set(proxy, transport);
    return transport;
  }
}

function connectorFor(proxy: string | undefined): Connect | undefined {
  if (proxy === undefined) return undefined;
  return async (...destination) => (await import("./proxy.ts")).connectByProxy(new URL(proxy), ...destination);
}
