// Checks options, whether a program or a configuration file gave them.
import * as z from "zod/mini";
import { HostPattern } from "../engine/net/host-pattern.ts";
import { DEFAULT_LIMITS } from "../session/limits.ts";
import { TOOLS } from "./catalogue.ts";
import type { Caller, WebOptions } from "./options.ts";
import { matchesTool } from "./policy.ts";

/** The longest time that a timer can hold, less a call's grace. */
const MAX_MS = 2 ** 31 - 10_000;
/** Masking a shorter one would blank out ordinary words. */
const MIN_SECRET_CHARS = 4;

const { optional, strictObject } = z;
const text = z.string().check(z.minLength(1, "must not be empty"));
const count = optional(z.int().check(z.positive()));
const duration = optional(z.int().check(z.positive(), z.maximum(MAX_MS)));
const named = <Item extends z.ZodMiniType>(item: Item) => optional(z.record(text, item));
const callback = <Fn>() => z.custom<Fn>((value) => typeof value === "function", "expected a function");
const address = (schemes: RegExp, expected: string) =>
  z.string().check(z.refine((url) => schemes.test(URL.parse(url)?.protocol ?? ""), expected));

const host = z.string().check(z.refine(HostPattern.isValid, "expected a host such as example.com, *.example.com, host:8080 or 10.0.0.0/8"));
const hosts = optional(z.array(host));
const endpoint = address(/^https?:$/, "expected an http or https address");
const key = z.string().check(z.trim(), z.regex(/^[!-~]+$/, "expected a key, with no spaces"));

export const toolPatterns = z.array(
  z.string().check(z.refine((pattern) => TOOLS.some(({ name }) => matchesTool(pattern, name)), "matches no tool; try web.fetch or web.*")),
);

const rules = { tools: optional(toolPatterns), allowHosts: hosts, assetHosts: hosts };
const agents = named(strictObject(rules));

const searchProvider = z.discriminatedUnion(
  "provider",
  [
    strictObject({ provider: z.enum(["brave", "tavily"]), key, url: optional(endpoint), timeoutMs: duration }),
    strictObject({ provider: z.literal("searxng"), url: endpoint, timeoutMs: duration }),
  ],
  "expected brave, tavily or searxng",
);

const modelEndpoint = strictObject({
  api: z.enum(["anthropic", "openai"]),
  model: text,
  key: optional(key),
  url: optional(endpoint),
  maxTokens: count,
  timeoutMs: duration,
});

export const optionsSchema = strictObject({
  ...rules,
  allowPrivate: hosts,
  denyHosts: hosts,
  limits: optional(
    strictObject(Object.fromEntries(Object.keys(DEFAULT_LIMITS).map((name) => [name, name.endsWith("Ms") ? duration : count]))),
  ),
  userAgent: optional(z.string().check(z.regex(/^[ -~]+$/, "expected one line of ASCII"))),
  debug: optional(z.boolean()),
  accounts: named(strictObject({ ...rules, agents })),
  agents,
  egress: named(address(/^(https?|socks5):$/, "expected a proxy's address, starting with http://, https:// or socks5://")),
  budget: optional(strictObject({ actions: count, ms: count, requests: count, bytes: count })),
  approvals: optional(
    strictObject({
      sites: optional(z.boolean()),
      clicks: optional(z.enum(["consequential", "always", "never"])),
      judge: optional(callback()),
    }),
  ),
  approve: optional(callback()),
  secrets: named(
    strictObject({
      value: z
        .string()
        .check(z.refine((value) => value.trim().length >= MIN_SECRET_CHARS, `must have ${MIN_SECRET_CHARS} characters or more`)),
      hosts: z.array(host).check(z.minLength(1, "must name a host")),
      accounts: optional(z.array(text)),
    }),
  ),
  profiles: optional(text),
  record: optional(strictObject({ file: optional(text), pictures: optional(text) })),
  onRecord: optional(callback()),
  search: optional(z.array(searchProvider)),
  models: named(z.union([modelEndpoint, callback()])),
  screenshots: optional(z.union([strictObject({ chromium: text }), z.boolean()])),
  files: optional(text),
} satisfies Record<keyof WebOptions, z.ZodMiniType>) as z.ZodMiniType<WebOptions>;

const name = optional(text.check(z.maxLength(200)));

export const callerSchema: z.ZodMiniType<Caller> = strictObject({ account: name, run: name, agent: name, egress: name, profile: name });
