// The ways out that an operator can name.
import { Dialler } from "./dialler.ts";
import type { Guard } from "./guard.ts";

/** A proxy's address. With `dns: "proxy"` the proxy is given names, and resolves them itself. */
export type Route = string | { url: string; dns: "proxy" };

export function proxyAddressOf(route: Route): string {
  return typeof route === "string" ? route : route.url;
}

/** Equal for routes that lead the same way. */
export function routeKey(route: Route | undefined): string {
  return typeof route === "object" ? `names ${route.url}` : (route ?? "");
}

/** Its `dial(url)` gives a socket that is connected to the URL's host: through the route, or directly if there is none. */
export function diallerThrough(route: Route | undefined, guard: Guard, timeoutMs: number): Dialler {
  if (route === undefined) return new Dialler(guard, timeoutMs);
  const proxy = new URL(proxyAddressOf(route));
  const takesNames = typeof route === "object";
  return new Dialler(guard, timeoutMs, {
    takesNames,
    connect: async (...destination) => (await import("./proxy.ts")).connectByProxy(proxy, ...destination),
    forward: async (signal) => (await import("./proxy.ts")).forwardingLink(proxy, signal),
  });
}
