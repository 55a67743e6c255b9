// Which hosts a caller's pages may reach. Each level of policy can only narrow the one above it.
import { LecternError } from "../../base/errors.ts";
import { HostList } from "../../engine/net/host-pattern.ts";
import type { NetRequest } from "../../engine/net/messages.ts";

export interface HostRules {
  /** `example.com`, `*.example.com` (its subdomains) or `.example.com` (both). By default every public host; `[]` is no internet. */
  allowHosts?: string[];
  /** Further hosts from which the allowed sites may load scripts and style sheets, and nothing else. */
  assetHosts?: string[];
}

export class Access {
  readonly #levels: { sites: HostList; assets: HostList }[];

  constructor(levels: readonly HostRules[]) {
    // A level that names no asset hosts takes those of the level above.
    let assets = new HostList([]);
    this.#levels = levels.flatMap(({ allowHosts, assetHosts }) => {
      if (assetHosts) assets = new HostList(assetHosts);
      return allowHosts ? [{ sites: new HostList(allowHosts), assets }] : [];
    });
  }

  get isWholeInternet(): boolean {
    return this.#levels.length === 0;
  }

  check(url: URL, destination: NetRequest["destination"]): void {
    const isAsset = destination === "script" || destination === "style";
    if (this.#levels.every(({ sites, assets }) => sites.includes(url) || (isAsset && assets.includes(url)))) return;
    const message =
      "The host is not among the allowed ones, so nothing was sent. Use an allowed site, or ask the operator to add it (allowHosts).";
    throw new LecternError("host_not_allowed", message);
  }
}
