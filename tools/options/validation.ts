// Checks data from outside against a schema, and says in one message what is wrong with it.
import * as z from "zod/mini";
import english from "zod/v4/locales/en.js";
import { LecternError } from "../../base/errors.ts";
import { cutShort } from "../../base/notes.ts";

const MAX_FAULTS = 5;
const { localeError } = english();

export const text = z.string().check(z.minLength(1, "must not be empty"));
export const formatVersion = z.optional(z.literal(1, "this Lectern reads version 1"));

export function validated<T>(schema: z.ZodMiniType<T>, input: unknown, what: string, advice = ""): T {
  const result = z.safeParse(schema, input, { error: (issue) => (issue.input === undefined ? "missing" : localeError(issue)) });
  if (result.success) return result.data;
  const faults = result.error.issues.flatMap((issue) => faultsOf(issue, [])).slice(0, MAX_FAULTS);
  throw new LecternError("bad_argument", `${what}: ${faults.join("; ")}.${advice && ` ${advice}`}`);
}

function faultsOf(issue: z.core.$ZodIssue, parent: PropertyKey[]): string[] {
  const path = [...parent, ...issue.path];
  // Of a union's forms, the one that got past its own type check is the one that was meant.
  const meant = issue.code === "invalid_union" && issue.errors.find((issues) => issues.some((inner) => inner.path.length > 0));
  if (meant) return meant.flatMap((inner) => faultsOf(inner, path));
  const fault = issue.message.replace(/^Invalid (input|option): /, "");
  return [cutShort(path.length ? `${path.join(".")}: ${fault}` : fault, 300)];
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A null counts as absent: that is what a model with a strict schema sends, and what an empty YAML key holds. */
export function withoutNulls(given: unknown): unknown {
  if (!isRecord(given)) return given ?? {};
  return Object.fromEntries(Object.entries(given).filter(([, value]) => value !== null && value !== undefined));
}

/** For a map from outside, where "constructor" must be a name like any other. */
export function lookUp<Item>(items: Record<string, Item> | undefined, name: string | undefined): Item | undefined {
  return items && name !== undefined && Object.hasOwn(items, name) ? items[name] : undefined;
}

export function choices(items: object | undefined): string {
  const names = Object.keys(items ?? {});
  return names.length ? `Use one of: ${names.join(", ")}.` : "The operator has configured none.";
}
