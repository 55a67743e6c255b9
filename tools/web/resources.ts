// What the tools of one Lectern share.
import { unescape } from "node:querystring";
import { DEFAULT_LOCALE } from "../../engine/net/identity.ts";
import { proxyAddressOf } from "../../engine/net/route.ts";
import { codeFolderIn } from "../../session/workers/thread.ts";
import { Browser } from "../../session/browser.ts";
import { resolveLimits } from "../../session/policy/limits.ts";
import { Mask } from "../../session/secrets/mask.ts";
import { Endpoints } from "../endpoints/endpoints.ts";
import type { WebOptions } from "../options/options.ts";
import { VERSION } from "../options/version.ts";
import { SearchRate } from "../search/rate.ts";
import { LaterParts } from "./later-parts.ts";

export interface Resources {
  readonly options: WebOptions;
  readonly browser: Browser;
  readonly mask: Mask;
  readonly endpoints: Endpoints;
  readonly searchRate: SearchRate;
  readonly laterParts: LaterParts;
}

/** Sites choose what to serve by the Chrome part. The last says who is really asking. */
const USER_AGENT = `Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36 Lectern/${VERSION}`;
/** Local model servers take any word as a key, and masking that word would damage pages. */
const MIN_KEY_CHARS = 8;

/** With `isVisible`, Chromium has a window. */
export function createResources(options: WebOptions, isVisible: boolean): Resources {
  const { allowPrivate = [], denyHosts = [], userAgent = USER_AGENT, locale = DEFAULT_LOCALE, timeZone, debug = false } = options;
  const identity = { userAgent, locale: new Intl.Locale(locale).baseName, timeZone };
  const limits = resolveLimits(options.limits);
  const secrets = confidentialValues(options);
  return {
    options,
    browser: new Browser({
      limits,
      allowPrivate,
      denyHosts,
      identity,
      secrets,
      boundSecrets: Object.values(options.secrets ?? {}),
      debug,
      codeFolder: options.cache === false ? null : codeFolderIn(options.cache),
      chromium: { ...chromiumOf(options), isVisible },
      engine: options.chromium ? (options.engine ?? "auto") : null,
      obeysRobots: options.robots ?? false,
      hasAssetHosts: namesAssetHosts(options),
      recordings: options.record ?? {},
    }),
    mask: new Mask(secrets),
    endpoints: new Endpoints(limits),
    laterParts: new LaterParts(limits.idleMs),
    searchRate: new SearchRate(limits.searchesPerMinute),
  };
}

export async function closeResources({ browser, endpoints }: Resources, why: string): Promise<void> {
  await Promise.all([browser.close(why), endpoints.close()]);
}

function chromiumOf({ chromium, screenshots }: WebOptions): { path?: string; sandbox?: boolean } {
  const { chromium: path, sandbox } = typeof screenshots === "object" ? screenshots : {};
  return { path, sandbox, ...(typeof chromium === "object" && chromium) };
}

function confidentialValues({ secrets = {}, search = [], models = {}, egress = {} }: WebOptions): string[] {
  const keys = [...search, ...Object.values(models)].map((service) => ("key" in service && service.key) || "");
  const passwords = Object.values(egress).map((proxy) => unescape(new URL(proxyAddressOf(proxy)).password));
  return [...Object.values(secrets).map(({ value }) => value), ...[...keys, ...passwords].filter((key) => key.length >= MIN_KEY_CHARS)];
}

function namesAssetHosts({ assetHosts = [], accounts, agents }: Pick<WebOptions, "assetHosts" | "accounts" | "agents">): boolean {
  return assetHosts.length > 0 || [accounts, agents].some((named) => Object.values(named ?? {}).some(namesAssetHosts));
}
