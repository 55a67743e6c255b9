// Checks options, whether a program or a configuration file gave them.
import * as z from "zod/mini";
import { HostPattern } from "../engine/net/host-pattern.ts";
import { DEFAULT_LIMITS } from "../session/limits.ts";
import type { Caller, WebOptions } from "./options.ts";

/** The longest time that a timer can hold, less a call's grace. */
const MAX_MS = 2 ** 31 - 10_000;

const host = z.string().check(z.refine(HostPattern.isValid, "expected a host such as example.com, *.example.com, host:8080 or 10.0.0.0/8"));
const hosts = z.optional(z.array(host));
const amount = (name: string) => z.optional(z.int().check(z.positive(), z.maximum(name.endsWith("Ms") ? MAX_MS : Number.MAX_SAFE_INTEGER)));

export const optionsSchema: z.ZodMiniType<WebOptions> = z.strictObject({
  allowHosts: hosts,
  allowPrivate: hosts,
  denyHosts: hosts,
  limits: z.optional(z.strictObject(Object.fromEntries(Object.keys(DEFAULT_LIMITS).map((name) => [name, amount(name)])))),
  userAgent: z.optional(z.string().check(z.regex(/^[ -~]+$/, "expected one line of ASCII"))),
  debug: z.optional(z.boolean()),
});

const name = z.nullish(z.string());

export const callerSchema = z.strictObject({ account: name, run: name }) as z.ZodMiniType<Caller>;
