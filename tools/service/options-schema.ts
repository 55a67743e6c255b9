// Checks options, whether a program or a configuration file gave them.
import * as z from "zod/mini";
import { LONGEST_TIMER_MS } from "../../base/units.ts";
import { HostPattern } from "../../engine/net/host-pattern.ts";
import { DEFAULT_LIMITS } from "../../session/policy/limits.ts";
import { ENGINE_CHOICES } from "../../session/driver/engines.ts";
import { isSecretHost } from "../../session/secrets/binding.ts";
import type { Caller, WebOptions } from "../options/options.ts";
import { choices, lookUp, text } from "../options/validation.ts";
import { TOOLS } from "../web/catalogue.ts";
import { matchesTool } from "./policy.ts";

/** It leaves room for a call's grace. */
const MAX_MS = LONGEST_TIMER_MS - 10_000;
/** Masking a shorter one would blank out ordinary words. */
const MIN_SECRET_CHARS = 4;

const count = z.optional(z.int().check(z.positive()));
const duration = z.optional(z.int().check(z.positive(), z.maximum(MAX_MS)));
const named = <Item extends z.ZodMiniType>(item: Item) => z.optional(z.record(text, item));
const callback = <Fn>() => z.custom<Fn>((value) => typeof value === "function", "expected a function");
const address = (schemes: RegExp, expected: string) =>
  z.string().check(z.refine((url) => schemes.test(URL.parse(url)?.protocol ?? ""), expected));

const host = z.string().check(z.refine(HostPattern.isValid, "expected a host such as example.com, *.example.com, host:8080 or 10.0.0.0/8"));
const secretHost = z
  .string()
  .check(z.refine(isSecretHost, "expected a host such as example.com, or http://example.com to allow plain http"));
const hosts = z.optional(z.array(host));
const endpoint = address(/^https?:$/, "expected an http or https address");
const proxy = address(/^(https?|socks5):$/, "expected a proxy's address, starting with http://, https:// or socks5://");
const route = z.union(
  [proxy, z.strictObject({ url: proxy, dns: z.literal("proxy") })],
  'expected a proxy\'s address, or { url, dns: "proxy" }',
);
const key = z.string().check(z.trim(), z.regex(/^[!-~]+$/, "expected a key, with no spaces"));

export const toolPatterns = z.array(
  z.string().check(z.refine((pattern) => TOOLS.some(({ name }) => matchesTool(pattern, name)), "matches no tool; try web.fetch or web.*")),
);

const rules = { tools: z.optional(toolPatterns), allowHosts: hosts, assetHosts: hosts };
const agents = named(z.strictObject(rules));

const serviceSettings = { timeoutMs: duration, egress: z.optional(text) };

const searchProvider = z.discriminatedUnion(
  "provider",
  [
    z.strictObject({ provider: z.enum(["brave", "tavily", "anyapi"]), key, url: z.optional(endpoint), ...serviceSettings }),
    z.strictObject({ provider: z.literal("searxng"), url: endpoint, ...serviceSettings }),
  ],
  "expected brave, tavily, anyapi or searxng",
);

/** What carries the conversation, or would change the form of the reply. */
const OWN_FIELDS = ["messages", "input", "system", "instructions", "tools", "stream"];
const furtherFields = z
  .record(z.string(), z.json())
  .check(z.refine((body) => OWN_FIELDS.every((field) => !(field in body)), `may not set ${OWN_FIELDS.join(", ")}`));

const modelEndpoint = z.strictObject({
  api: z.enum(["anthropic", "openai", "openai-responses"]),
  model: text,
  key: z.optional(key),
  url: z.optional(endpoint),
  maxTokens: count,
  body: z.optional(furtherFields),
  ...serviceSettings,
});

function takenByIntl(use: (value: string) => object, message: string) {
  function isTaken(value: string): boolean {
    try {
      return Boolean(use(value));
    } catch {
      return false;
    }
  }
  return z.string().check(z.refine(isTaken, message));
}

const eachOption = z.strictObject({
  ...rules,
  allowPrivate: hosts,
  denyHosts: hosts,
  robots: z.optional(z.boolean()),
  limits: z.optional(
    z.strictObject(Object.fromEntries(Object.keys(DEFAULT_LIMITS).map((name) => [name, name.endsWith("Ms") ? duration : count]))),
  ),
  userAgent: z.optional(z.string().check(z.regex(/^[ -~]+$/, "expected one line of ASCII"))),
  locale: z.optional(takenByIntl((locale) => new Intl.Locale(locale), "expected a language tag, such as de-DE")),
  timeZone: z.optional(
    takenByIntl((timeZone) => new Intl.DateTimeFormat("en", { timeZone }), "expected a time zone, such as Europe/Berlin"),
  ),
  debug: z.optional(z.boolean()),
  accounts: named(z.strictObject({ ...rules, agents })),
  agents,
  egress: named(route),
  budget: z.optional(z.strictObject({ actions: count, ms: count, requests: count, bytes: count })),
  approvals: z.optional(
    z.strictObject({
      sites: z.optional(z.boolean()),
      clicks: z.optional(z.enum(["consequential", "always", "never"])),
      judge: z.optional(callback()),
    }),
  ),
  approve: z.optional(callback()),
  secrets: named(
    z.strictObject({
      value: z
        .string()
        .check(z.refine((value) => value.trim().length >= MIN_SECRET_CHARS, `must have ${MIN_SECRET_CHARS} characters or more`)),
      hosts: z.array(secretHost).check(z.minLength(1, "must name a host")),
      accounts: z.optional(z.array(text)),
    }),
  ),
  profiles: z.optional(text),
  cache: z.optional(z.union([text, z.literal(false)])),
  record: z.optional(
    z.strictObject({ file: z.optional(text), pictures: z.optional(text), traces: z.optional(text), videos: z.optional(text) }),
  ),
  onRecord: z.optional(callback()),
  search: z.optional(z.array(searchProvider)),
  models: named(z.union([modelEndpoint, callback()])),
  chromium: z.optional(z.union([z.strictObject({ path: z.optional(text), sandbox: z.optional(z.boolean()) }), z.boolean()])),
  engine: z.optional(z.enum(ENGINE_CHOICES)),
  screenshots: z.optional(z.union([z.strictObject({ chromium: z.optional(text), sandbox: z.optional(z.boolean()) }), z.boolean()])),
  files: z.optional(text),
} satisfies Record<keyof WebOptions, z.ZodMiniType>) as z.ZodMiniType<WebOptions>;

export const optionsSchema = eachOption.check(
  z.superRefine(checkRouteNames),
  z.refine(({ engine, chromium }) => engine !== "chromium" || Boolean(chromium), { path: ["engine"], error: "needs the option chromium" }),
);

/** A name that leads nowhere would send the requests direct. */
function checkRouteNames(options: WebOptions, context: z.core.$RefinementCtx<WebOptions>): void {
  for (const option of ["search", "models"] as const) {
    for (const [key, { egress }] of Object.entries<{ egress?: string }>((options[option] ?? {}) as Record<string, object>)) {
      if (egress === undefined || lookUp(options.egress, egress)) continue;
      context.addIssue({
        code: "custom",
        path: [option, key, "egress"],
        message: `names no egress route. ${choices(options.egress).slice(0, -1)}`,
      });
    }
  }
}

const name = z.optional(text.check(z.maxLength(200)));

export const callerSchema: z.ZodMiniType<Caller> = z.strictObject({ account: name, run: name, agent: name, egress: name, profile: name });
