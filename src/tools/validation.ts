// Checks data from outside against a schema, and says in one message what is wrong with it.
import * as z from "zod/mini";
import english from "zod/v4/locales/en.js";
import { LecternError } from "../engine/errors.ts";

const MAX_ISSUES = 5;
const { localeError } = english();

export function validated<T>(schema: z.ZodMiniType<T>, input: unknown, what: string, advice = ""): T {
  const result = z.safeParse(schema, input, { error: (issue) => (issue.input === undefined ? "missing" : localeError(issue)) });
  if (result.success) return result.data;
  const faults = result.error.issues.slice(0, MAX_ISSUES).map(({ path, message }) => {
    const fault = message.replace(/^Invalid (input|option): /, "").slice(0, 300);
    return path.length ? `${path.join(".")}: ${fault}` : fault;
  });
  throw new LecternError("bad_argument", `${what}: ${faults.join("; ")}.${advice && ` ${advice}`}`);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
