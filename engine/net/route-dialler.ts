import { Dialler } from "./dialler.ts";
import type { Guard } from "./guard.ts";
import { proxyAddressOf, type Route } from "./route.ts";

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
