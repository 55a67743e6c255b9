// What an operator can set.
import type { Limits } from "../session/limits.ts";

export interface WebOptions {
  /** `example.com`, `*.example.com` (its subdomains) or `.example.com` (both). By default every public host; `[]` is no internet. */
  allowHosts?: string[];
  /** Private destinations to open: `host`, `host:port` or a CIDR range. */
  allowPrivate?: string[];
  /** Hosts and ranges that stay refused whatever else is allowed. */
  denyHosts?: string[];
  limits?: Partial<Limits>;
  userAgent?: string;
  /** Adds `diagnostics` to every answer. */
  debug?: boolean;
}

/** Who makes a call. */
export interface Caller {
  account?: string;
  run?: string;
}
