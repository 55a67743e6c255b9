// The ways out that an operator can name.

/** A proxy's address. With `dns: "proxy"` the proxy is given names, and resolves them itself. */
export type Route = string | { url: string; dns: "proxy" };

export function proxyAddressOf(route: Route): string {
  return typeof route === "string" ? route : route.url;
}

/** Equal for routes that lead the same way. */
export function routeKey(route: Route | undefined): string {
  return typeof route === "object" ? `names ${route.url}` : (route ?? "");
}
