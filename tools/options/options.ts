// What an operator can set.
import type { Route } from "../../engine/net/route.ts";
import type { ApprovalRules, Approver } from "../../session/approvals/types.ts";
import type { HostRules } from "../../session/policy/access.ts";
import type { Limits } from "../../session/policy/limits.ts";
import type { Budget } from "../../session/policy/run.ts";
import type { EngineChoice } from "../../session/driver/engines.ts";
import type { CallRecord } from "../answers/call-record.ts";
import type { ModelEndpoint, ModelFunction } from "./model.ts";

/** One level of policy. It can only narrow the levels above it. */
export interface Rules extends HostRules {
  /** Names, or patterns such as `web.*` and `web.fetch*`. By default every configured tool. */
  tools?: string[];
}

interface AccountRules extends Rules {
  agents?: Record<string, Rules>;
}

export interface Secret {
  value: string;
  /** The only hosts on whose pages it is typed. Off loopback that takes https, unless an entry starts with `http://`. */
  hosts: string[];
  /** By default every account may use it. */
  accounts?: string[];
}

export type SearchProvider = (
  { provider: "brave" | "tavily" | "anyapi"; key: string; url?: string } | { provider: "searxng"; url: string }
) & {
  timeoutMs?: number;
  /** The name of the egress route that its requests take. By default they go direct. */
  egress?: string;
};

export interface WebOptions extends Rules {
  /** Private destinations to open: `host`, `host:port` or a CIDR range. */
  allowPrivate?: string[];
  /** Hosts and ranges that stay refused whatever else is allowed. */
  denyHosts?: string[];
  /** Refuses pages that a site's robots.txt disallows. */
  robots?: boolean;
  limits?: Partial<Limits>;
  userAgent?: string;
  /** The language that pages and servers are told, such as `de-DE`. By default `en-US`. */
  locale?: string;
  /** The time zone of pages' clocks, such as `Europe/Berlin`. By default the machine's. */
  timeZone?: string;
  /** Adds `diagnostics` to every answer. */
  debug?: boolean;

  accounts?: Record<string, AccountRules>;
  /** Rules for an agent of that name in any account. */
  agents?: Record<string, Rules>;
  /** Proxies by route name: `http://`, `https://` or `socks5://`. With `{ url, dns: "proxy" }`, the proxy resolves names. */
  egress?: Record<string, Route>;
  budget?: Budget;

  approvals?: ApprovalRules;
  approve?: Approver;
  secrets?: Record<string, Secret>;
  /** The folder that holds profiles. */
  profiles?: string;
  /** The folder that holds compiled scripts, or false to keep them in memory only. */
  cache?: string | false;

  record?: {
    /** Each call is appended to this file as a line of JSON. */
    file?: string;
    /** A picture after each action is kept under this folder. */
    pictures?: string;
    /** Each Chromium session's Playwright trace is kept under this folder. */
    traces?: string;
    /** And its video under this one. */
    videos?: string;
  };
  onRecord?: (record: CallRecord) => void;

  /** Offers `web.search`. They are tried in this order. */
  search?: SearchProvider[];
  /** Offers `web.ask`, which uses the one named `ask`, or else the first. Workflows choose by name. */
  models?: Record<string, ModelEndpoint | ModelFunction>;
  /** Lets pages that need it go to the machine's own Chromium, Chrome or Edge. It offers `web.screenshot` too. */
  chromium?: boolean | { path?: string; sandbox?: boolean };
  /** With `chromium`: the engine that sessions begin in. By default `auto`. */
  engine?: EngineChoice;
  /** Offers `web.screenshot`. Chromium is looked for on the PATH unless its path is given. */
  screenshots?: boolean | { chromium?: string; sandbox?: boolean };
  /** Offers `web.save` and uploads. Each run has a folder under this one. */
  files?: string;
}

/** Who makes a call. */
export interface Caller {
  account?: string;
  run?: string;
  agent?: string;
  egress?: string;
  profile?: string;
}
